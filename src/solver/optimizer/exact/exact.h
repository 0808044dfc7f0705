/* The exact search: A* over the whole level, which finds a shortest solution and so proves it.
 * It runs a little at a time, between the other methods. */
#ifndef SOLVER_OPTIMIZER_EXACT_EXACT_H
#define SOLVER_OPTIMIZER_EXACT_EXACT_H

#include "solver/optimizer/support/quota.h"
#include "solver/optimizer/support/steps.h"

typedef struct ExactSearch ExactSearch;

/* The level must be solvable from `start`. The search takes at most half of the quota's memory.
 * Returns NULL if the board is too large for it. */
ExactSearch *exact_new(const Level *level, const Position *start, bool by_pushes, Quota *quota);
void exact_free(ExactSearch *search);

/* Searches for about this much work. If it finds a solution shorter than `best`, it replaces it.
 * Returns whether there is any point in calling again. */
bool exact_run(ExactSearch *search, uint64_t work, Steps *best);

/* What has been proved so far: no solution is shorter than this. */
SolutionLength exact_lower_bound(const ExactSearch *search);

/* How many ways there are to place the crates on squares from which they can reach a target. */
double exact_arrangements(const ExactSearch *search);

#endif
