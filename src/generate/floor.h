/* Dungeon floors from a seed: rooms, corridors, gold and bats, and a vault that locks the stairs.
 */
#ifndef GENERATE_FLOOR_H
#define GENERATE_FLOOR_H

#include "rules/dungeon.h"

/* How a floor came out. */
typedef struct {
    int32_t rooms;
    int32_t lines; /* the vault's difficulty, as in Generated */
    int32_t redraws, bats_dropped;
    /* With a vault: letters of "udlr" that reach the open stairs unbitten, for the caller to free.
     */
    char *proof;
} FloorReport;

/* `report` may be NULL. Release the floor with floor_free(). */
DungeonFloor floor_generate(uint32_t seed, uint32_t number, bool with_vault, FloorReport *report);

#endif
