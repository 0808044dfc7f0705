/* Sweeps: vicinity searches of a whole solution, slice by slice. Each sweep looks in a somewhat
 * different way, and they grow wider as gains become rare. */
#ifndef SOLVER_OPTIMIZER_SWEEPS_H
#define SOLVER_OPTIMIZER_SWEEPS_H

#include "solver/optimizer/support/quota.h"
#include "solver/optimizer/support/steps.h"

typedef struct Sweeper Sweeper;

typedef enum {
    SWEEPS_GO_ON,
    SWEEPS_EXHAUSTED,     /* the widest sweeps gain nothing */
    SWEEPS_OUT_OF_MEMORY, /* the widest sweeps that fit in memory gain nothing */
} SweepsState;

/* The level, the start and the quota must outlive it. */
Sweeper *sweeper_new(const Level *level, const Position *start, bool by_pushes, Quota *quota);
void sweeper_free(Sweeper *sweeper);

/* Makes one sweep, or as much of one as the quota allows. `best` gets no longer. */
SweepsState sweeper_run(Sweeper *sweeper, Steps *best);

#endif
