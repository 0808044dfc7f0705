/* A level's outline: trimming it, and knowing it again when it is turned or mirrored. */
#ifndef GENERATE_SHAPE_H
#define GENERATE_SHAPE_H

#include "rules/level.h"

typedef struct {
    int32_t left, top, width, height;
} FloorBox;

/* The least rectangle that holds a surveyed level's floor. */
FloorBox shape_floor_box(const Level *level);

/* A copy of a walled level with only the walls that touch its floor, in the least rectangle. */
Level *shape_trim(const Level *level);

/* Turns into wall each empty square that walls shut off from both the floor and the outside. */
void shape_fill_holes(Level *level);

/* A hash of the floor, targets and crates that turning, mirroring or shifting them leaves alone.
 * Where the player starts does not count. */
uint64_t shape_fingerprint(const Level *level);

#endif
