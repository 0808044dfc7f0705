/* Where one crate can be taken when it is alone on the board, and in how many steps.
 * The player needs a way round the crate to change sides, so the side is part of the state. */
#ifndef SOLVER_BOARD_DISTANCES_H
#define SOLVER_BOARD_DISTANCES_H

#include "solver/board/ring.h"

typedef enum { FORWARD, BACKWARD } Way; /* pushing, or pulling */

static inline Way way_opposite(Way way)
{
    return way == FORWARD ? BACKWARD : FORWARD;
}

typedef uint16_t Distance;
enum { FAR = UINT16_MAX }; /* no way at all; longer ways than fit count as FAR - 1 */

typedef struct PushDistances PushDistances;

PushDistances *distances_new(Pool *pool, const Grid *grid, Way way);

/* Chooses the floor for the calls below: the grid's, less whatever is to count as a wall. */
void distances_set_floor(PushDistances *distances, const Word *floor);

/* For each cell, the fewest steps to any of the goals, from the best side. A goal off the floor is
 * reached only from itself. The array is good until the next call. */
Distance *distances_measure(PushDistances *distances, const Word *goals);

/* Whether the last distances_measure() found a way from a cell with the player on the given side.
 */
bool distances_reached(const PushDistances *distances, Cell cell, Move side);

/* Sets masks[cell] to the goals that a crate there can reach: bit N for the Nth goal on the floor.
 * Past 64 goals, bits are shared. */
void distances_reach_goals(PushDistances *distances, const Word *goals, Word *masks);

#endif
