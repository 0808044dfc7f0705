/* A* with the assignment bound: the first solution that it takes up is a shortest one.
 * It must have the search to itself, since it rewrites parents as it finds cheaper ways. */
#ifndef SOLVER_SEARCH_OPTIMAL_H
#define SOLVER_SEARCH_OPTIMAL_H

#include "solver/search/lane.h"

/* `variant` is METHOD_FEWEST_MOVES or METHOD_FEWEST_PUSHES. Forward only. */
LaneMaker optimal_new;

#endif
