/* A quick pass that makes a solution better to watch. It promises no optimum. */
#ifndef SOLVER_SOLUTION_SHORTEN_H
#define SOLVER_SOLUTION_SHORTEN_H

#include "solver/solution/push_list.h"

/* Takes each crate by a shorter way where there is one, and joins two macro moves of a crate into
 * one where the pushes between them allow. The line stays a solution, and never gains a push. */
void shorten(PushList *line, const SearchContext *context);

#endif
