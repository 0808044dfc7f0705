/* The exact search's positions: a table of all that it has seen, and a queue of those that it has
 * yet to expand. */
#ifndef SOLVER_OPTIMIZER_EXACT_EXACT_STORE_H
#define SOLVER_OPTIMIZER_EXACT_EXACT_STORE_H

#include "solver/optimizer/support/quota.h"
#include "solver/optimizer/support/slice.h"

typedef struct {
    SolutionLength length; /* of the shortest known way here */
    uint32_t parent;
    CrateLine push; /* the last push; the player stands on `from`. At the start `to` is NO_PLACE. */
    bool expanded;
} ExactNode;

typedef struct ExactStore ExactStore;

/* A store with the slice's start queued at index 0, or NULL if there is no room even for that. It
 * will use at most `bytes` of the quota. */
ExactStore *exact_store_new(Quota *quota, const Slice *slice, size_t bytes);
void exact_store_free(ExactStore *store);

/* Queues a position, unless a way to it is known that is no longer. False if it could not: memory
 * or the quota has run out. */
bool exact_store_offer(ExactStore *store, ExactNode node, const PlaceBits *crates,
                       SolutionLength estimate);

/* Takes the position with the least estimate from the queue. False if that is empty. */
bool exact_store_take(ExactStore *store, uint32_t *index, SolutionLength *estimate);

/* Valid until the next offer. */
const ExactNode *exact_store_node(const ExactStore *store, uint32_t index);

/* Valid until the next offer. */
const PlaceBits *exact_store_crates(const ExactStore *store, uint32_t index);

#endif
