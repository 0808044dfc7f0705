/* Dungeon floors from a seed: rooms, corridors, gold and bats, and a vault that locks the stairs.
 */
#ifndef GENERATE_FLOOR_H
#define GENERATE_FLOOR_H

#include "rules/position.h"

enum { FLOOR_WIDTH = 32, FLOOR_WIDTH_WITH_VAULT = 40, FLOOR_HEIGHT = 20 };

/* A floor as the hero enters it. */
typedef struct {
    uint32_t number; /* from 1 */
    Level *level;    /* a vault's doorway is its one barred square */
    Crawl crawl;     /* with no hearts and an empty purse: those come with the hero */
} Floor;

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
Floor floor_generate(uint32_t seed, uint32_t number, bool with_vault, FloorReport *report);
void floor_free(Floor *floor);

/* The position on entering. */
void floor_enter(const Floor *floor, int32_t hearts, int32_t purse, Position *position);

/* The vault's doorway, or NO_SQUARE. */
Square floor_door(const Floor *floor);

#endif
