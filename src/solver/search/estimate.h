/* How far from solved a position looks, for best-first search. It is a weighted sum of the
 * assignment bound, the crates off goals, the regions that the player is shut out of, the crates
 * that cannot move just now, and a penalty for being like positions seen before. */
#ifndef SOLVER_SEARCH_ESTIMATE_H
#define SOLVER_SEARCH_ESTIMATE_H

#include "solver/board/course.h"
#include "solver/support/work.h"

enum { ESTIMATE_DEAD = INT32_MAX };

typedef struct Estimator Estimator;

/* Seed 0 gives the weights that do best on their own. Any other draws them at random. */
Estimator *estimator_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t seed);

/* Estimates a settled state that is about to be expanded. Returns ESTIMATE_DEAD if its crates
 * cannot be paired with the goals, which proves it dead. */
int32_t estimate_parent(Estimator *estimator, const SearchState *state);

/* Estimates the settled state that follows the last parent when one crate is moved. */
int32_t estimate_child(Estimator *estimator, const SearchState *state, Cell from, Cell to);

#endif
