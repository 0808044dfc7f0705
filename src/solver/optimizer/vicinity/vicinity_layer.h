/* One layer of the beam: a set of positions, each with the pushes that are possible in it. */
#ifndef SOLVER_OPTIMIZER_VICINITY_VICINITY_LAYER_H
#define SOLVER_OPTIMIZER_VICINITY_VICINITY_LAYER_H

#include "solver/optimizer/support/push_graph.h"
#include "solver/optimizer/support/quota.h"

typedef struct {
    SliceSquare crate;
    uint16_t walk;     /* the steps to get behind the crate */
    uint8_t direction; /* a Move */
} BeamPush;

typedef struct {
    uint64_t hash;       /* of the crates */
    uint64_t cost;       /* of the way here */
    int32_t rank;        /* without the player's approach, which depends on the layer */
    uint32_t trail;      /* the way here, as an index into the beam's trails */
    uint32_t first_push; /* an index into the layer's pushes */
    uint16_t push_count;
    SliceSquare player;
    uint8_t displaced; /* how many crates are off the solution's squares */
} BeamNode;

typedef struct {
    Quota *quota;
    size_t words;

    BeamNode *nodes;
    PlaceBits *crates; /* a set of `words` words for each node */
    size_t count, capacity;

    uint32_t *slots; /* 1 + the index of each node, by hash; 0 if empty */
    size_t slot_count;

    BeamPush *pushes;
    size_t push_count, push_capacity;
} VicinityLayer;

/* False if there is too little memory. Free the layer either way. */
bool vicinity_layer_init(VicinityLayer *layer, size_t capacity, size_t words, Quota *quota);
void vicinity_layer_free(VicinityLayer *layer);
void vicinity_layer_clear(VicinityLayer *layer);

/* A node's crates. At index `count` is the room for those of the next node to be added. */
static inline PlaceBits *vicinity_layer_crates(const VicinityLayer *layer, size_t index)
{
    return &layer->crates[index * layer->words];
}

/* A position's slot: the one that it has, or else an empty one. Positions are told apart by hash
 * alone. That is safe, since the beam proves nothing and what it finds is replayed. */
static inline uint32_t *vicinity_layer_slot(const VicinityLayer *layer, uint64_t hash,
                                            SliceSquare player)
{
    for (size_t at = (size_t)hash + player * (size_t)37;; at++) {
        uint32_t *slot = &layer->slots[at & (layer->slot_count - 1)];
        if (*slot == 0 ||
            (layer->nodes[*slot - 1].hash == hash && layer->nodes[*slot - 1].player == player))
            return slot;
    }
}

/* Adds a node whose crates are already in their room, and finds its pushes. `slot` is its empty
 * slot, and `reach` is working space. False if there is too little memory. */
bool vicinity_layer_add(VicinityLayer *layer, uint32_t *slot, BeamNode node, const PushGraph *graph,
                        Reach *reach);

/* As vicinity_layer_add(), for a node of `source` whose pushes are known there. */
bool vicinity_layer_carry(VicinityLayer *layer, uint32_t *slot, BeamNode node,
                          const VicinityLayer *source);

#endif
