/* How far from solved a position looks, for best-first search. It is a weighted sum of the
 * assignment bound, the crates off goals, the regions that the player is shut out of, and the
 * crates that cannot move just now. A position is also marked down if it is like those seen before,
 * or if the move that led to it strays from the work in hand. */
#ifndef SOLVER_SEARCH_ESTIMATE_H
#define SOLVER_SEARCH_ESTIMATE_H

#include "solver/board/course.h"
#include "solver/support/work.h"

enum { ESTIMATE_DEAD = INT32_MAX };

typedef struct Estimator Estimator;

/* Seed 0 gives the weights that do best on their own. Any other draws them at random. */
Estimator *estimator_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t seed);

/* Estimates instead how far a position is from wide open. It looks the better, the further its
 * crates are from the goals of `left`, and the less floor they shut off. */
Estimator *estimator_new_away(Pool *pool, WorkCounter *counter, const Course *course,
                              const Course *left, uint32_t seed);

/* Estimates a settled state that is about to be expanded, in which a crate has just come to `moved`
 * (or NO_CELL). Returns ESTIMATE_DEAD if its crates cannot be paired with the course's goals. */
int32_t estimate_parent(Estimator *estimator, const SearchState *state, Cell moved);

/* Estimates the settled state that follows the last parent when one crate is moved. The result is
 * for comparing with other children, not with parents. */
int32_t estimate_child(Estimator *estimator, const SearchState *state, Cell from, Cell to);

#endif
