/* Sinks, for the planner. The goals of its course are the "starts", where the crates stand before
 * the plan, and the "nest" is where they stand after it. A sink is a start well clear of the nest.
 * A crate that can be hauled to one is taken off the board, and uses that sink up. */
#ifndef SOLVER_FESS_SINKS_H
#define SOLVER_FESS_SINKS_H

#include "solver/board/hauls.h"
#include "solver/fess/tactics.h"
#include "solver/search/search.h"

typedef struct {
    const Course *course;
    Effort *effort;
    const Planning *planning;
    Word *cells;
    int32_t *walk; /* for each cell, the steps from the nest on an empty board */
    Word *reaches; /* for each cell, the starts that a crate there can reach */
} Sinks;

void sinks_init(Sinks *sinks, const Seeker *seeker, const Planning *planning, const Word *nest);

/* The best haul that takes a crate off, or NULL. `starts` are those not yet used up. */
const Haul *sinks_choose(const Sinks *sinks, const State *state, const Word *starts, Hauls hauls);

#endif
