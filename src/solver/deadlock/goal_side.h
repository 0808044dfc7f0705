/* The goal-side test: whether the goals can still be filled in some order.
 *
 * A solution, played in reverse, leads from the filled goals to the position, and never moves a
 * frozen crate. So fill the goals, leave the frozen crates alone, and undo steps. A crate that gets
 * clear of the goals is taken off, which only makes room. If that search runs out before the board
 * is cleared, it has listed every way in which the crates that are left can stand. Call these the
 * remnants: a position that holds none of them is dead. A spent budget proves nothing. */
#ifndef SOLVER_DEADLOCK_GOAL_SIDE_H
#define SOLVER_DEADLOCK_GOAL_SIDE_H

#include "solver/board/course.h"
#include "solver/support/work.h"

typedef struct GoalSide GoalSide;

GoalSide *goal_side_new(Pool *pool, WorkCounter *counter, const Course *course);

/* Whether a state is dead, given some of its frozen crates, which must all be on goals. Each such
 * set is searched only once. The test passes any state that crates have been left out of. */
bool goal_side_fails(GoalSide *side, const SearchState *state, const Word *frozen);

#endif
