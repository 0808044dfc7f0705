/* A* with the assignment bound: the first solution that it takes up is a shortest one.
 * It must have the search to itself, since it rewrites parents as it finds cheaper ways. */
#ifndef SOLVER_SEARCH_OPTIMAL_H
#define SOLVER_SEARCH_OPTIMAL_H

#include "solver/search/search.h"

/* `variant` is METHOD_FEWEST_MOVES or METHOD_FEWEST_PUSHES. Forward only. */
StrategyMaker optimal_new;

#endif
