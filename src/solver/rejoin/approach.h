/* Finding a way onto a trail from a position that is near it.
 *
 * First it shadows the trail: it makes the trail's own legs where it can, leaves out those that are
 * made already, and takes stray crates to where the trail has one. If that fails, it tries
 * sub-levels that aim at the most alike waypoint, and at some beyond it. */
#ifndef SOLVER_REJOIN_APPROACH_H
#define SOLVER_REJOIN_APPROACH_H

#include "solver/board/macro.h"
#include "solver/rejoin/trail.h"
#include "solver/search/search.h"

typedef struct {
    const SearchState *from; /* settled */
    Trail *trail;
    int32_t first, last; /* any of these waypoints will do */
    int32_t effort;      /* from 0; each more takes several times as long, and frees more crates */
} Approach;

typedef struct {
    PushList steps; /* may be empty */
    int32_t waypoint;
} Arrival;

/* The work that an approach with this effort may take, roughly. */
uint64_t approach_work(int32_t effort);

/* Returns whether it found a way. That is in the context's way, which need not be the trail's, and
 * belongs to the context's pool. The generator is for the context's course. */
bool approach_trail(const SearchContext *context, MacroGen *generator, const Approach *approach,
                    Arrival *arrival);

#endif
