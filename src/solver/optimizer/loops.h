/* Loops: stretches of a solution that end in the position that they began in. */
#ifndef SOLVER_OPTIMIZER_LOOPS_H
#define SOLVER_OPTIMIZER_LOOPS_H

#include "solver/optimizer/support/quota.h"
#include "solver/optimizer/support/steps.h"

/* Cuts out every loop that begins and ends with a push, until the quota ends. Does nothing if
 * there is too little memory. Positions are compared by a 64-bit hash, so replay the result. */
void loops_remove(Steps *solution, const Position *start, const Level *level, Quota *quota);

#endif
