/* Vicinity search: a cheaper way through a slice, among the positions near its own. */
#ifndef SOLVER_OPTIMIZER_VICINITY_VICINITY_H
#define SOLVER_OPTIMIZER_VICINITY_VICINITY_H

#include "rules/random.h"
#include "solver/optimizer/vicinity/vicinity_beam.h"

typedef struct {
    BeamParams beam;
    bool
        backward; /* from the slice's end, by pulls; this finds pushes that are better made later */

    /* What a push adds, beyond the player's step. */
    uint64_t push_cost;
    int32_t push_rank;

    int32_t potential_rank; /* for each push that the crates still seem to need */

    /* Randomness, so that each search keeps other positions and breaks ties in another way. */
    int32_t cost_noise; /* the most that is added to the cost of a push */
    int32_t rank_noise; /* the most that is added to the rank for a crate on some place */
} VicinityParams;

/* Replaces the slice's lines by others that do the same at no greater cost. If it is cut short,
 * they have what it had gained by then. Returns false if memory is what cut it short. */
bool vicinity_search(Slice *slice, const VicinityParams *params, Random *random, Quota *quota);

#endif
