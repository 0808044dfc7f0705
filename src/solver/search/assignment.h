/* The cheapest pairing of crates with goals: a lower bound on the steps left, since each crate
 * needs a goal of its own and a step moves one crate one cell. */
#ifndef SOLVER_SEARCH_ASSIGNMENT_H
#define SOLVER_SEARCH_ASSIGNMENT_H

#include "solver/board/course.h"
#include "solver/support/work.h"

enum { NO_ASSIGNMENT = INT32_MAX };

typedef struct Assignment Assignment;

Assignment *assignment_new(Pool *pool, WorkCounter *counter, const Course *course);

/* The bound for as many crates as there are goals, or NO_ASSIGNMENT if they cannot be paired. It
 * is quick when few crates have moved since the last call. On very large boards it is only the sum
 * of the distances to the nearest goals. */
int32_t assignment_solve(Assignment *assignment, const Word *crates);

/* A bound, no higher than the true one, for the crates last solved with one of them moved. */
int32_t assignment_after(const Assignment *assignment, Cell from, Cell to);

#endif
