/* Complete searches by single pushes or pulls. Each keeps every position that the deadlock rules
 * let pass, so one that runs out of positions has proved the root dead. */
#ifndef SOLVER_SEARCH_PUSH_SEARCH_H
#define SOLVER_SEARCH_PUSH_SEARCH_H

#include "solver/search/search.h"

/* Takes the position with the fewest steps from the start first. `variant` is not used. */
StrategyMaker breadth_first_new;

/* Takes the position that looks nearest to solved first. `variant` is added to the search's seed,
 * which chooses how much each feature of a position counts. */
StrategyMaker best_first_new;

/* As best_first_new(), but positions are estimated against the goals of `aim`, with the weights
 * that `seed` chooses. It drops those that cannot reach these goals, and so proves nothing. */
Strategy *best_first_toward(const SearchContext *context, const Course *aim, uint32_t seed);

/* As best_first_toward(), but it heads away from the goals of `left`. */
Strategy *best_first_away(const SearchContext *context, const Course *left, uint32_t seed);

/* Of the positions that a best-first search has expanded, the best looking; or NO_NODE. */
NodeId best_first_best(const Strategy *strategy);

#endif
