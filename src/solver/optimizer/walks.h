/* Shortest walks: the same pushes, with no step wasted between them. */
#ifndef SOLVER_OPTIMIZER_WALKS_H
#define SOLVER_OPTIMIZER_WALKS_H

#include "solver/optimizer/support/quota.h"
#include "solver/optimizer/support/steps.h"

/* Replaces each walk in a solution by a shortest one, until the quota ends. */
void walks_shorten(Steps *solution, const Position *start, const Level *level, Quota *quota);

#endif
