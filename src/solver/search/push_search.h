/* Complete searches by single steps. Their order differs, but each keeps every position that sound
 * rules do not rule out, so one that runs dry has proved the question dead. */
#ifndef SOLVER_SEARCH_PUSH_SEARCH_H
#define SOLVER_SEARCH_PUSH_SEARCH_H

#include "solver/search/search.h"

typedef enum {
    ORDER_BREADTH_FIRST, /* fewest steps from the start first */
    ORDER_BEST_FIRST,    /* least assignment bound first, with a turn for whatever is novel */
} PushOrder;

/* `variant` is a PushOrder. */
StrategyMaker push_search_new;

#endif
