/* Finds what a crate on a cell would cut off, without a flood fill.
 *
 * Obstacles (walls and crates) that touch, even at a corner, form a clump. A crate separates two of
 * its sides exactly when it closes a loop of obstacles between them. That happens when the ring of
 * eight cells around it meets the same clump in two separate places. So it is enough to know which
 * clump each obstacle belongs to. */
#ifndef SOLVER_BOARD_RING_H
#define SOLVER_BOARD_RING_H

#include "solver/board/grid.h"

/* A set of directions, a bit each: the sides of a crate. */
typedef uint8_t Sides;

/* Names a clump, or a part of one. */
typedef int32_t Clump;
enum { NO_CLUMP = 0 };

typedef struct {
    Sides joined[DIRECTIONS]; /* for each open side, the sides that the player can walk to */
    int8_t regions;           /* how many regions of floor the crate would add */
    int8_t cuts;              /* how many ways round a wall it would close */
} Ring;

/* Given the ring's obstacles as bits, clockwise from above, the open sides that have one just after
 * them. With at most one such side, a crate in the middle cuts nothing off. */
static inline uint32_t ring_arc_ends(uint32_t blocked)
{
    return ~blocked & 0x55 & (blocked >> 1 | blocked >> 2 | blocked << 6);
}

/* Whether a crate on `cell` surely cuts nothing off, where `open` is the open floor. */
static inline bool ring_harmless(const Grid *grid, const Word *open, Cell cell)
{
    const int32_t s = grid->stride;
    const uint32_t clear =
        (uint32_t)(bits_has(open, cell - s) | bits_has(open, cell - s + 1) << 1 |
                   bits_has(open, cell + 1) << 2 | bits_has(open, cell + s + 1) << 3 |
                   bits_has(open, cell + s) << 4 | bits_has(open, cell + s - 1) << 5 |
                   bits_has(open, cell - 1) << 6 | bits_has(open, cell - s - 1) << 7);
    const uint32_t ends = ring_arc_ends(~clear & 0xFF);
    return !(ends & (ends - 1));
}

/* Names the clumps of what is not `floor` from 1, in `clumps`, a cell each. Returns the last name.
 * `scratch` has room for every cell. */
Clump ring_name_walls(const Grid *grid, const Word *floor, Clump *clumps, Cell *scratch);

/* Reads the ring around `cell`. `whole` maps the names in `clumps` to the least name in the same
 * clump, or is NULL if they are whole already. Names up to `last_wall` are walls. */
Ring ring_read(const Grid *grid, const Clump *clumps, const Clump *whole, Clump last_wall,
               Cell cell);

#endif
