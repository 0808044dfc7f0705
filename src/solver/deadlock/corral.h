/* Corrals: floor that crates shut the player out of.
 *
 * Say that every push which could be the first to move one of a corral's crates goes into the
 * corral, and that the player can make each of them now. Then it can as well be made first of all,
 * since it gets in the way of nothing outside. If the corral still needs work, some solution with
 * the fewest pushes starts there, and all other pushes can wait. This is the "PI-corral" rule. It
 * holds only forward, and does not keep the fewest moves. */
#ifndef SOLVER_DEADLOCK_CORRAL_H
#define SOLVER_DEADLOCK_CORRAL_H

#include "solver/board/course.h"
#include "solver/support/work.h"

/* Sets `movers` to the crates of a settled state that need to be tried: those of the best such
 * corral, or all. `whole` says that no crate has been left out, so that every goal must be filled.
 */
void corral_movers(const Course *course, WorkCounter *counter, const SearchState *state, bool whole,
                   Word *movers);

/* Sets `room` to the open region around an open cell, and `area` to it with the crates around it.
 */
void corral_outline(const Grid *grid, const SearchState *state, Cell cell, Word *room, Word *area);

#endif
