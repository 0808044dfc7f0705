/* A quick pass that makes a solution better to watch. It promises no optimum. */
#ifndef SOLVER_OPTIMIZE_SHORTEN_H
#define SOLVER_OPTIMIZE_SHORTEN_H

#include "solver/optimize/line.h"

/* Takes each crate by a shorter way where there is one, and joins two hauls of a crate into one
 * where the pushes between them allow. The line stays a solution, and never gains a push. */
void shorten(Line *line, const Seeker *seeker);

#endif
