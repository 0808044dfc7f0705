/* Where the player can walk on a slice, and in how many steps. */
#ifndef SOLVER_OPTIMIZER_SUPPORT_REACH_H
#define SOLVER_OPTIMIZER_SUPPORT_REACH_H

#include "solver/optimizer/support/slice.h"

/* In place of a distance: a wall or a crate, and free floor that the player cannot get to. */
enum { REACH_BLOCKED = UINT16_MAX - 1, REACH_CUT_OFF = UINT16_MAX };

typedef struct {
    uint16_t distance[SLICE_MAX_PLACES];
    SliceSquare crates[SLICE_MAX_PLACES];
    size_t crate_count;
    SliceSquare queue[SLICE_MAX_PLACES];
} Reach;

static inline bool reach_has(const Reach *reach, SliceSquare place)
{
    return reach->distance[place] < REACH_BLOCKED;
}

/* Lists the crates, and measures the walk from the player to every place. `crates` may be NULL for
 * an empty board. A player at NO_PLACE may start anywhere, so every free place is 0 steps away.
 * Returns the work that this took, in the quota's units. */
uint64_t reach_measure(Reach *reach, const Slice *slice, const PlaceBits *crates,
                       SliceSquare player);

/* Appends the steps that push these lines from the slice's start, with a shortest walk before
 * each, and one to the slice's end. False if some line or walk is not possible. */
bool reach_add_steps(Reach *reach, const Slice *slice, const CrateLines *lines, Steps *steps);

#endif
