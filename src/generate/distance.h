/* Walking distances, for turning pushes into moves and for siting a vault.
 *
 * The game finds its own routes. These are kept apart because the way that they break ties is
 * part of what a seed yields. */
#ifndef GENERATE_DISTANCE_H
#define GENERATE_DISTANCE_H

#include "rules/position.h"

/* The generator's levels and floors have no more squares than this. */
enum { DISTANCE_SQUARES = 40 * 20, UNREACHABLE = INT16_MAX };

typedef struct {
    int16_t steps[DISTANCE_SQUARES];
} Distances;

/* Measures from every square to `goal`, around the position's crates and through its bats. */
void distance_measure(Distances *distances, const Level *level, const Position *position,
                      Square goal);

/* A step toward the goal, from a square that can reach it and is not it. */
Move distance_descend(const Distances *distances, const Level *level, Square from);

#endif
