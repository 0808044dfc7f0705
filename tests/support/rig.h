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

/* Lets the rig work again, for this many positions; 0 is no limit. */
void rig_allow(Rig *rig, uint64_t positions);

/* Ends the thread's search of a position. If that says "solvable", its solution is shortened and
 * must replay through the move function. */
Verdict rig_verdict(Rig *rig, const Position *position);

/* Runs one strategy alone from a position, in `slices` runs of at most `positions` each, and
 * returns rig_verdict(). */
Verdict rig_run(Rig *rig, const StrategySpec *spec, const Position *position, uint64_t positions,
                int32_t slices);

#endif
