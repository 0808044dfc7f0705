/* The solver's parts, set up by hand so that a test can use one of them at a time. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "solver/worker.h"

/* It has no limits: running out of memory aborts. */
typedef struct {
    Ration ration;
    Allowance allowance;
    Worker worker;
    Pool *pool;
    Effort *effort;
    Grid *grid;
    Course *course; /* forward */
} Rig;

Rig *rig_new(const Level *level);
void rig_free(Rig *rig);

/* Runs one lane alone from a position, for at most so many positions. If it says "solvable", its
 * line is shortened and must replay through the move function. */
Verdict rig_run(Rig *rig, const Entrant *entrant, const Position *position, uint64_t positions);

#endif
