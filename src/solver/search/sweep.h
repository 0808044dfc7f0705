/* Complete searches by single steps. Their order differs, but each keeps every position that sound
 * rules do not rule out, so one that runs dry has proved the question dead. */
#ifndef SOLVER_SEARCH_SWEEP_H
#define SOLVER_SEARCH_SWEEP_H

#include "solver/search/lane.h"

typedef enum {
    SWEEP_BREADTH, /* fewest steps from the start first */
    SWEEP_GREEDY,  /* least assignment bound first, with a turn for whatever is novel */
} SweepOrder;

/* `variant` is a SweepOrder. */
LaneMaker sweep_new;

#endif
