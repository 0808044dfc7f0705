/* Rates positions against a packing plan, and their hauls without making them. */
#ifndef SOLVER_FESS_APPRAISER_H
#define SOLVER_FESS_APPRAISER_H

#include "solver/board/hauls.h"
#include "solver/fess/hotspots.h"
#include "solver/fess/plan.h"
#include "solver/fess/tactics.h"
#include "solver/search/search.h"

typedef struct Appraiser Appraiser;

/* All that it is given must outlive it. */
Appraiser *appraiser_new(const Seeker *seeker, const Plan *plan, const Packing *packing,
                         const Hotspots *hotspots);

/* Rates a position, and keeps its features for the calls below. */
Rating appraiser_rate(Appraiser *appraiser, const State *state, Shape shape);

/* Sets the rating of each of that position's hauls. */
void appraiser_rate_hauls(Appraiser *appraiser, const State *state, Hauls hauls);

/* Of the crates that have a haul, the nearest to where the plan wants one next, or NO_CELL. */
Cell appraiser_next_crate(const Appraiser *appraiser, Hauls hauls);

#endif
