/* A whole floor: the layout, then a vault, then the proof that the two can be got through. */
#include "generate/floor.h"

#include <stdlib.h>

#include "generate/layout.h"
#include "generate/proof.h"
#include "generate/vault.h"

/* Widths for proof_find(). The narrow search is nearly always enough, and much cheaper. */
enum { NARROW_BEAM = 6, WIDE_BEAM = 48, MAX_REDRAWS = 1 };

/* The vault has its own random stream, so that a floor's layout and bats are the same without it.
 */
static Random vault_stream(uint32_t seed, uint32_t number)
{
    Random mixer = {seed};
    return (Random){random_next(&mixer) + number * 0x9E3779B9U};
}

static void drop_last_bats(DungeonState *state, FloorReport *report)
{
    for (int32_t count = 1 + state->bat_count / 8; count > 0; count--) {
        state->bats[--state->bat_count] = 0;
        report->bats_dropped++;
    }
}

static void add_vault(DungeonFloor *floor, Random random, FloorReport *report)
{
    Level *bare = floor->level;
    const Site site = vault_site(bare);
    Generated vault;
    for (;; report->redraws++) {
        vault = vault_build(bare, &site, floor->number, &random);
        floor->level = vault.level;
        report->proof = proof_find(floor, vault.solution, NARROW_BEAM);
        if (!report->proof)
            report->proof = proof_find(floor, vault.solution, WIDE_BEAM);
        if (report->proof || report->redraws == MAX_REDRAWS)
            break;
        generated_free(&vault);
    }
    /* This ends: with no bats at all, the solution and two walks are a proof. */
    while (!report->proof) {
        drop_last_bats(&floor->start, report);
        report->proof = proof_find(floor, vault.solution, NARROW_BEAM);
    }
    report->lines = vault.lines;
    free(vault.solution);
    level_free(bare);
}

DungeonFloor floor_generate(uint32_t seed, uint32_t number, bool with_vault, FloorReport *report)
{
    FloorReport made = {0};
    DungeonFloor floor =
        layout_floor(seed, number, with_vault ? FLOOR_WIDTH_WITH_VAULT : FLOOR_WIDTH, &made.rooms);
    if (with_vault)
        add_vault(&floor, vault_stream(seed, number), &made);
    if (report)
        *report = made;
    else
        free(made.proof);
    return floor;
}
