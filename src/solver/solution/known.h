/* The positions along the solutions that are already known for a level. Every question starts with
 * them in its table, as if a backward search had found them, so reaching any one ends it. */
#ifndef SOLVER_SOLUTION_KNOWN_H
#define SOLVER_SOLUTION_KNOWN_H

#include "solver/board/table.h"

/* Adds the positions along LURD moves that are known to solve the level from `position`. Forgets
 * what it held first if that has grown large, and passes over a solution that is vast. */
void known_add(StateTable *known, const Position *position, const char *solution);

/* Copies them all into an empty table. */
void known_share(const StateTable *known, StateTable *table);

#endif
