/* Stores the positions of one layer of the beam, and lists their pushes. */
#include "solver/optimizer/vicinity/vicinity_layer.h"

#include <string.h>

bool vicinity_layer_init(VicinityLayer *layer, size_t capacity, size_t words, Quota *quota)
{
    *layer = (VicinityLayer){.quota = quota, .words = words, .capacity = capacity, .slot_count = 1};
    while (layer->slot_count < 2 * capacity)
        layer->slot_count *= 2;
    layer->nodes = quota_alloc(quota, capacity, sizeof *layer->nodes);
    layer->crates = quota_alloc(quota, capacity, words * sizeof *layer->crates);
    layer->slots = quota_alloc(quota, layer->slot_count, sizeof *layer->slots);
    return layer->nodes && layer->crates && layer->slots;
}

void vicinity_layer_free(VicinityLayer *layer)
{
    quota_free(layer->quota, layer->nodes);
    quota_free(layer->quota, layer->crates);
    quota_free(layer->quota, layer->slots);
    quota_free(layer->quota, layer->pushes);
}

void vicinity_layer_clear(VicinityLayer *layer)
{
    layer->count = layer->push_count = 0;
    memset(layer->slots, 0, layer->slot_count * sizeof *layer->slots);
}

/* Room for `count` pushes after the layer's last, or NULL. */
static BeamPush *room_for_pushes(VicinityLayer *layer, size_t count)
{
    BeamPush *pushes = quota_grow(layer->quota, layer->pushes, &layer->push_capacity,
                                  layer->push_count + count, sizeof *pushes);
    if (!pushes)
        return NULL;
    layer->pushes = pushes;
    return &pushes[layer->push_count];
}

/* The node's pushes must be in that room. */
static void append(VicinityLayer *layer, uint32_t *slot, BeamNode node)
{
    node.first_push = (uint32_t)layer->push_count;
    layer->push_count += node.push_count;
    layer->nodes[layer->count++] = node;
    *slot = (uint32_t)layer->count;
}

bool vicinity_layer_add(VicinityLayer *layer, uint32_t *slot, BeamNode node, const PushGraph *graph,
                        Reach *reach)
{
    const PlaceBits *crates = vicinity_layer_crates(layer, layer->count);
    quota_spend(layer->quota, reach_measure(reach, graph->slice, crates, node.player));
    BeamPush *pushes = room_for_pushes(layer, reach->crate_count * DIRECTIONS);
    if (!pushes)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < reach->crate_count; i++) {
        const SliceSquare crate = reach->crates[i];
#pragma GCC unroll 4
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            /* Every push is written and only the possible ones are counted, to save a branch. */
            const SliceSquare stand = graph->edges[crate][direction].stand;
            pushes[count] = (BeamPush){crate, reach->distance[stand], (uint8_t)direction};
            count += push_graph_allows(graph, reach, crate, direction);
        }
    }
    node.push_count = (uint16_t)count;
    append(layer, slot, node);
    return true;
}

bool vicinity_layer_carry(VicinityLayer *layer, uint32_t *slot, BeamNode node,
                          const VicinityLayer *source)
{
    BeamPush *pushes = room_for_pushes(layer, node.push_count);
    if (!pushes)
        return false;
    memcpy(pushes, &source->pushes[node.first_push], node.push_count * sizeof *pushes);
    append(layer, slot, node);
    return true;
}
