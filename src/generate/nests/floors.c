/* Making a floor: draw a room, pick a start that is the right number of moves from solved, and
 * prove it. Of several such drafts, keep the one where the monsters do most to change the pushes
 * or, under a pact, where its boon does most to help. */
#include "generate/nests/floors.h"

#include <string.h>

#include "generate/nests/beam.h"

enum {
    MOST_DETOUR = 20,      /* turns that a proof may take beyond the shortest plain solution */
    MOST_ROCK_TRIES = 200, /* in one room */
    FIRST_HATCH_TURNS = 2,
};

static Square pick_square(Random *random, SquareSet set)
{
    for (int32_t skipped = random_pick(random, square_set_count(set)); skipped > 0; skipped--)
        set &= set - 1;
    return square_set_first(set);
}

/* Whether the floor is all of a piece, and has no dead end to be cornered in. */
static bool is_roomy(SquareSet floor)
{
    for (SquareSet left = floor; left; left &= left - 1)
        if (square_set_count(square_set_beside(left & -left) & floor) < 2)
            return false;
    SquareSet reached = floor & -floor;
    for (SquareSet before = 0; reached != before; reached |= square_set_beside(reached) & floor)
        before = reached;
    return reached == floor;
}

/* The squares that are in no open block of two by two. There a monster cannot be walked round. */
static int32_t count_passages(SquareSet floor)
{
    const SquareSet pairs = floor & floor >> 1, corners = pairs & pairs >> NESTS_WIDTH;
    const SquareSet tops = corners | corners << 1;
    return square_set_count(floor & ~(tops | tops << NESTS_WIDTH));
}

/* Drops rocks at random, but none that would spoil the room. Returns 0 if too few fit. */
static SquareSet draw_room(Random *random, int32_t rock_count)
{
    SquareSet floor = 0;
    for (int32_t row = 1; row < NESTS_HEIGHT - 1; row++)
        for (int32_t column = 1; column < NESTS_WIDTH - 1; column++)
            floor |= square_set_of(row * NESTS_WIDTH + column);
    for (int32_t rocks = 0, tries = 0; rocks < rock_count; tries++) {
        const SquareSet smaller = floor & ~square_set_of(pick_square(random, floor));
        if (is_roomy(smaller)) {
            floor = smaller;
            rocks++;
        } else if (tries > MOST_ROCK_TRIES) {
            return 0;
        }
    }
    return floor;
}

static SquareSet draw_targets(Random *random, SquareSet floor, int32_t count)
{
    SquareSet targets = 0;
    for (int32_t i = 0; i < count; i++)
        targets |= square_set_of(pick_square(random, floor & ~targets));
    return targets;
}

/* Picks one of the positions that take `moves` to solve, with every nest bare. False if the room
 * has none. */
static bool draw_start(Random *random, const MoveTable *table, SquareSet targets, int32_t moves,
                       NestsFloor *floor)
{
    int32_t seen = 0;
    SquareSet players = 0;
    for (int32_t i = 0; i < move_table_size(table); i++) {
        const SquareSet crates = move_table_crates(table, i);
        const SquareSet fitting = crates & targets ? 0 : move_table_players(table, i, moves);
        if (fitting & ~targets && random_pick(random, ++seen) == 0) {
            floor->crates = crates;
            players = fitting & ~targets;
        }
    }
    if (players)
        floor->player = pick_square(random, players);
    return players != 0;
}

static MonsterKind draw_kind(Random *random, char letter)
{
    if (letter == '?')
        return random_pick(random, 2) ? MONSTER_BOAR : MONSTER_BEETLE;
    return letter == 'b' ? MONSTER_BAT : letter == 'e' ? MONSTER_BEETLE : MONSTER_BOAR;
}

static void draw_nests(Random *random, NestsOutline plan, SquareSet targets, NestsFloor *floor)
{
    for (int32_t i = 0; i < floor->nest_count; i++) {
        Nest *nest = &floor->nests[i];
        nest->square = (uint8_t)pick_square(random, targets);
        nest->kind = (uint8_t)draw_kind(random, plan.monsters[i]);
        nest->count = (uint8_t)(FIRST_HATCH_TURNS + i * plan.hatch_gap);
        nest->refill = (uint8_t)plan.refill;
        targets &= ~square_set_of(nest->square);
    }
}

/* The turns that a search takes beyond a proof, if any; one more than it may take if it fails. */
static int32_t turns_for(const NestsFloor *floor, BeamSearch search)
{
    char unused[NESTS_MAX_PROOF + 1];
    const int32_t turns = beam_prove(floor, NULL, search, unused),
                  par = (int32_t)strlen(floor->proof);
    return turns == 0 ? search.most_turns + 1 : turns > par ? turns : par;
}

/* The turns that the monsters add for a player who keeps to the pushes of a shortest plain
 * solution. So the fiercest floors are those where the fight changes the pushes. */
static int32_t fierceness(const NestsFloor *floor, BeamSearch search, int32_t moves)
{
    PushPlan plan;
    move_table_plan(search.table, floor->crates, floor->player, &plan);
    search.plan = &plan;
    return turns_for(floor, search) - moves;
}

/* The turns that the boon saves. */
static int32_t worth_of_boon(const NestsFloor *floor, BeamSearch search)
{
    NestsFloor bare = *floor;
    bare.pact &= PACT_BANES;
    return turns_for(&bare, search) - (int32_t)strlen(floor->proof);
}

/* Proves a draft, and returns how good it is; or -1 if there is no proof. */
static int32_t judge(NestsFloor *floor, const MoveTable *table, int32_t moves)
{
    const BeamSearch search = {table, NULL, moves + MOST_DETOUR, BEAM_NARROW};
    if (beam_prove(floor, NULL, search, floor->proof) == 0)
        return -1;
    return floor->pact == NO_PACT ? fierceness(floor, search, moves) : worth_of_boon(floor, search);
}

/* Draws rooms until one has a start that can be proved, and completes the floor in it. Returns how
 * good it is. */
static int32_t draw_floor(Random *random, NestsOutline plan, MoveTable *table, NestsFloor *floor)
{
    for (;;) {
        floor->floor = draw_room(random, plan.rocks);
        if (!floor->floor || (floor->second_rules && count_passages(floor->floor) > plan.passages))
            continue;
        const SquareSet targets = draw_targets(random, floor->floor, floor->nest_count);
        move_table_fill(table, floor->floor, targets);
        if (!draw_start(random, table, targets, plan.moves, floor))
            continue;
        draw_nests(random, plan, targets, floor);
        const int32_t merit = judge(floor, table, plan.moves);
        if (merit >= 0)
            return merit;
    }
}

/* Under a pact the drafts share the room that the table is for, which spares most of the work. */
static int32_t redraw_floor(Random *random, NestsOutline plan, const MoveTable *table,
                            NestsFloor *floor)
{
    const SquareSet targets = nests_floor_targets(floor);
    draw_start(random, table, targets, plan.moves, floor);
    draw_nests(random, plan, targets, floor);
    return judge(floor, table, plan.moves);
}

static void shorten_proof(NestsFloor *floor, const MoveTable *table)
{
    char shorter[NESTS_MAX_PROOF + 1];
    const BeamSearch search = {table, NULL, (int32_t)strlen(floor->proof) - 1, BEAM_WIDE};
    if (beam_prove(floor, NULL, search, shorter) > 0)
        memcpy(floor->proof, shorter, strlen(shorter) + 1);
}

NestsFloor nests_floor_generate(NestsRecipe recipe, int32_t number, Stair stair)
{
    const bool second_rules = recipe.pact != NO_PACT;
    const NestsOutline plan = outline_for(recipe, number, stair);
    NestsFloor floor = {number, stair, second_rules, recipe.pact,
                        .nest_count = (int32_t)strlen(plan.monsters)};
    if (stair == STAIR_LOUD)
        floor.prize = outline_prize(recipe, number);
    Random random = outline_stream(recipe, number, stair);
    MoveTable *table = move_table_new();
    NestsFloor draft = floor;
    for (int32_t i = 0, best = -1; i < plan.drafts; i++) {
        const int32_t merit = second_rules && i > 0 ? redraw_floor(&random, plan, table, &draft)
                                                    : draw_floor(&random, plan, table, &draft);
        if (merit > best) {
            best = merit;
            floor = draft;
        }
    }
    if (second_rules)
        shorten_proof(&floor, table);
    floor.oil = (int32_t)strlen(floor.proof) + plan.spare_oil;
    move_table_free(table);
    return floor;
}
