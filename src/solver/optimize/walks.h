/* Shortest walks: the same pushes, with no step wasted between them. */
#ifndef SOLVER_OPTIMIZE_WALKS_H
#define SOLVER_OPTIMIZE_WALKS_H

#include "solver/optimize/quota.h"
#include "solver/optimize/steps.h"

/* Replaces each walk in a solution by a shortest one, until the quota ends. */
void walks_shorten(Steps *solution, const Position *start, const Level *level, Quota *quota);

#endif
