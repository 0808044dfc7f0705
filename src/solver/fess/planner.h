/* Finds a packing plan by searching the opposite way: from the filled goals, it takes crates back
 * to where they start. Those that get to a sink (sinks.h) are taken off the board, which makes the
 * search easy and its result only a guess. */
#ifndef SOLVER_FESS_PLANNER_H
#define SOLVER_FESS_PLANNER_H

#include "solver/board/macro.h"
#include "solver/fess/plan.h"
#include "solver/fess/tactics.h"
#include "solver/search/search.h"

typedef struct Planner Planner;

/* The context is for the direction that the planner itself searches in. Its memory comes
 * from the context's pool. */
Planner *planner_new(const SearchContext *context, const PlannerParams *planning);

/* Tries one more macro move. False when the plan is complete, or there is nothing left to try. */
bool planner_advance(Planner *planner);

/* Whether the best plan so far takes every crate back, or off the board. */
bool planner_complete(const Planner *planner);

/* How many crates it has still to take back. */
int32_t planner_least_left(const Planner *planner);

/* Adds the steps of the best plan so far. */
void planner_write(const Planner *planner, Plan *plan);

#endif
