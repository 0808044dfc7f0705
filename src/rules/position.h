/* A position: where the player and the crates are. A plain value that owns no memory. */
#ifndef RULES_POSITION_H
#define RULES_POSITION_H

#include <stddef.h>

#include "rules/level.h"

typedef struct {
    Square player;
    uint32_t moves, pushes;
    int32_t crates_home;
    uint8_t crates[LEVEL_MAX_SQUARES / 8]; /* a bit a square; only the level's squares count */
} Position;

void position_start(Position *position, const Level *level);

/* How many leading bytes of a Position are in use on this level. */
size_t position_size(const Level *level);

/* As assignment, but touches only the bytes in use. */
void position_copy(Position *copy, const Position *position, const Level *level);

/* Whether the same crates stand on the same squares. The player may differ. */
bool position_same_crates(const Position *a, const Position *b, const Level *level);

/* Every crate is home after at least one push, and the player is on the exit if there is one. */
bool position_solved(const Position *position, const Level *level);

/* Adds or removes a crate. For setting a position up: in play, only move_apply() moves one. */
void position_set_crate(Position *position, const Level *level, Square square, bool present);

/* False for NO_SQUARE, and for walled-off crates. */
static inline bool position_has_crate(const Position *position, Square square)
{
    return square != NO_SQUARE && (position->crates[square >> 3] >> (square & 7) & 1) != 0;
}

#endif
