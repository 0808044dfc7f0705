/* The solver's parts, set up by hand so that a test can use one of them at a time. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "solver/search_thread.h"

/* It has no limits: running out of memory aborts. */
typedef struct {
    Limits limits;
    SearchThread thread;
    Pool *pool;
    WorkCounter *counter;
    Grid *grid;
    Course *course; /* forward */
} Rig;

Rig *rig_new(const Level *level);
void rig_free(Rig *rig);

/* Runs one strategy alone from a position, in `slices` runs of at most `positions` each. If it says
 * "solvable", its solution is shortened and must replay through the move function. */
Verdict rig_run(Rig *rig, const StrategySpec *spec, const Position *position, uint64_t positions,
                int32_t slices);

#endif
