/* Sub-levels: small problems cut out of a large one.
 *
 * To get from one position to another that is much like it, most crates need not move. They become
 * walls, and the other position's crates become the targets. That leaves out lines of play, so a
 * sub-level with no solution proves nothing about the level. */
#ifndef SOLVER_TEAM_SUBLEVEL_H
#define SOLVER_TEAM_SUBLEVEL_H

#include "solver/search/search.h"

typedef struct {
    const SearchState *from, *to; /* going forward, `to` may leave the player open as NO_CELL */
    const Word *loose;            /* where a crate may move even though both positions have it */
    uint64_t work;                /* the most to spend */
    uint32_t seed;
} Sublevel;

/* Looks for steps in the context's way that lead from the one position to the other. They belong to
 * the context's pool, as does all that the search has used. Empty if none were found. */
PushList sublevel_solve(const SearchContext *context, const Sublevel *sublevel);

#endif
