/* Vicinity search, as a beam that travels along the solution.
 *
 * There is a layer of positions for each of the solution's push lines. The crates as they stand
 * before that line are the layer's anchor, and a position's group is how many of its crates are
 * off the anchor's squares. Each group keeps only its best-ranked positions. So the search can
 * afford several displaced crates at any distance, where listing them all could not.
 *
 * A layer starts from the positions of the one before, each as it stands and after following the
 * solution's line. It then grows by single pushes. The solution's own positions are in group 0,
 * which keeps everything, so the result never costs more than the solution.
 *
 * Positions are told apart by a 64-bit hash alone. That is safe since the search proves nothing,
 * and what it finds is replayed. */
#include "solver/optimize/vicinity.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "solver/optimize/shortlist.h"

/* Where the solution's own position lies in the shortlist's range of ranks. */
enum { ANCHOR_RANK = SHORTLIST_RANKS / 4 };

/* How a position was reached. These outlive their layers, so that the result can be read off. */
typedef struct {
    uint32_t previous; /* 0 is the start */
    PushLine line;
} BeamTrail;

/* A push that is possible in some position. */
typedef struct {
    Place crate;
    uint16_t walk;
    uint8_t direction;
} BeamPush;

typedef struct {
    uint64_t hash; /* of the crates */
    uint64_t cost;
    int32_t rank; /* without the player's approach, which depends on the layer */
    uint32_t trail;
    uint32_t first_push;
    uint16_t push_count;
    Place player;
    uint8_t group;
} BeamNode;

typedef struct {
    BeamNode *nodes;
    PlaceBits *crates; /* a set for each node */
    size_t count;
    BeamPush *pushes;
    size_t push_count, push_capacity;
} BeamLayer;

/* What one push from some place in some direction adds. */
typedef struct {
    uint64_t cost;
    int32_t rank;
} PushWeight;

typedef struct {
    const Slice *slice;
    const VicinityParams *params;
    Quota *quota;
    PushGraph graph;
    PushWeight (*weights)[DIRECTIONS];
    PushLines lines; /* the solution's, in the order and direction of the search */
    Reach reach;

    BeamLayer layers[2], *old, *layer;
    size_t most_nodes;
    uint32_t *table; /* 1 + the index of each of the layer's nodes, by hash */
    size_t table_mask;
    Shortlist shortlist;
    BeamTrail *trails;
    size_t trail_count, trail_capacity;

    size_t lines_done;
    PlaceBits anchor[SLICE_MAX_WORDS];
    uint64_t anchor_hash;
    PushLine coming; /* the solution's next line; `from` is NO_PLACE at the end */
    bool on_coming[SLICE_MAX_PLACES];
    Reach approach; /* from the player's place for that line, on the empty board */
    int32_t rank_offset;
} Beam;

/* A candidate's parent has this bit if it is in the old layer. */
static const uint32_t in_old_layer = 1U << 31;

static PlaceBits *node_crates(const Beam *beam, const BeamLayer *layer, size_t index)
{
    return &layer->crates[index * beam->slice->words];
}

/* The table's slot for a position: the one that it has, or else an empty one. */
static uint32_t *find_slot(const Beam *beam, uint64_t hash, Place player)
{
    for (size_t slot = (size_t)hash + player * 37U;; slot++) {
        uint32_t *entry = &beam->table[slot & beam->table_mask];
        if (*entry == 0)
            return entry;
        const BeamNode *node = &beam->layer->nodes[*entry - 1];
        if (node->hash == hash && node->player == player)
            return entry;
    }
}

static int32_t layer_rank(const Beam *beam, int32_t rank, Place player)
{
    return rank + beam->rank_offset + beam->params->approach_rank * beam->approach.distance[player];
}

static size_t group_after(const Beam *beam, size_t group, PushLine line)
{
    return group + places_have(beam->anchor, line.from) - places_have(beam->anchor, line.to);
}

static bool is_on_coming_line(const Beam *beam, BeamPush push)
{
    return push.direction == beam->coming.direction && beam->on_coming[push.crate];
}

/* Offers each single push of a node. Those along the coming line wait for the next layer. */
static bool offer_pushes(Beam *beam, uint32_t index)
{
    const BeamNode *node = &beam->layer->nodes[index];
    if (!shortlist_reserve(&beam->shortlist, node->push_count))
        return false;
    for (size_t i = 0; i < node->push_count; i++) {
        const BeamPush push = beam->layer->pushes[node->first_push + i];
        if (is_on_coming_line(beam, push))
            continue;
        const PushLine line = {push.crate, beam->slice->next[push.crate][push.direction],
                               push.direction};
        const int32_t rank =
            node->rank + RANK_PER_MOVE * push.walk + beam->weights[push.crate][push.direction].rank;
        shortlist_add(&beam->shortlist, group_after(beam, node->group, line),
                      layer_rank(beam, rank, push_graph_player_after(&beam->graph, line)),
                      (BeamCandidate){.parent = index, .walk = push.walk, .line = line});
    }
    return true;
}

static bool reserve_pushes(Beam *beam, size_t count)
{
    BeamLayer *layer = beam->layer;
    BeamPush *pushes = quota_grow(beam->quota, layer->pushes, &layer->push_capacity,
                                  layer->push_count + count, sizeof *pushes);
    if (pushes)
        layer->pushes = pushes;
    return pushes != NULL;
}

static bool list_pushes(Beam *beam, BeamNode *node, const PlaceBits *crates)
{
    Reach *reach = &beam->reach;
    BeamLayer *layer = beam->layer;
    quota_spend(beam->quota, reach_measure(reach, beam->slice, crates, node->player));
    if (!reserve_pushes(beam, reach->crate_count * DIRECTIONS))
        return false;
    BeamPush *pushes = &layer->pushes[layer->push_count];
    size_t count = 0;
    for (size_t i = 0; i < reach->crate_count; i++) {
        const Place crate = reach->crates[i];
#pragma GCC unroll 4
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Place stand = beam->graph.edges[crate][direction].stand;
            pushes[count] = (BeamPush){crate, reach->distance[stand], (uint8_t)direction};
            count += push_graph_allows(&beam->graph, reach, crate, direction);
        }
    }
    node->first_push = (uint32_t)layer->push_count;
    node->push_count = (uint16_t)count;
    layer->push_count += count;
    return true;
}

/* For a node that comes unchanged from the old layer. */
static bool carry_pushes(Beam *beam, BeamNode *node)
{
    BeamLayer *layer = beam->layer;
    if (!reserve_pushes(beam, node->push_count))
        return false;
    memcpy(&layer->pushes[layer->push_count], &beam->old->pushes[node->first_push],
           node->push_count * sizeof(BeamPush));
    node->first_push = (uint32_t)layer->push_count;
    layer->push_count += node->push_count;
    return true;
}

static bool extend_trail(Beam *beam, BeamNode *node, PushLine line)
{
    BeamTrail *trails = quota_grow(beam->quota, beam->trails, &beam->trail_capacity,
                                   beam->trail_count + 1, sizeof *trails);
    if (!trails)
        return false;
    beam->trails = trails;
    trails[beam->trail_count] = (BeamTrail){node->trail, line};
    node->trail = (uint32_t)beam->trail_count++;
    return true;
}

static void play_line(const Beam *beam, BeamNode *node, uint16_t walk, PushLine line)
{
    node->cost += walk * beam->params->move_cost;
    node->rank += walk * RANK_PER_MOVE;
    for (Place crate = line.from; crate != line.to;
         crate = beam->slice->next[crate][line.direction]) {
        node->cost += beam->weights[crate][line.direction].cost;
        node->rank += beam->weights[crate][line.direction].rank;
    }
    node->hash ^= hash_key(line.from) ^ hash_key(line.to);
    node->player = push_graph_player_after(&beam->graph, line);
}

/* Adds a candidate to the layer, unless it is dead or is there already at no greater cost. False
 * if memory ran out. */
static bool admit(Beam *beam, BeamCandidate candidate, size_t group)
{
    BeamLayer *layer = beam->layer;
    const BeamLayer *source = candidate.parent & in_old_layer ? beam->old : layer;
    const size_t parent = candidate.parent & ~in_old_layer;
    const bool moves = candidate.line.from != NO_PLACE;
    BeamNode node = source->nodes[parent];
    node.group = (uint8_t)group;
    if (moves)
        play_line(beam, &node, candidate.walk, candidate.line);
    else
        node.rank += beam->params->age_rank;

    uint32_t *slot = find_slot(beam, node.hash, node.player);
    if (*slot != 0) {
        BeamNode *known = &layer->nodes[*slot - 1];
        if (known->cost <= node.cost)
            return true;
        node.first_push = known->first_push;
        node.push_count = known->push_count;
        *known = node;
        return (!moves || extend_trail(beam, known, candidate.line)) &&
               offer_pushes(beam, *slot - 1);
    }

    PlaceBits *crates = node_crates(beam, layer, layer->count);
    memcpy(crates, node_crates(beam, source, parent), beam->slice->words * sizeof *crates);
    if (moves) {
        places_move(crates, candidate.line);
        if (push_graph_frozen(&beam->graph, crates, candidate.line.to))
            return true;
    }
    if (moves ? !extend_trail(beam, &node, candidate.line) || !list_pushes(beam, &node, crates)
              : !carry_pushes(beam, &node))
        return false;
    layer->nodes[layer->count++] = node;
    *slot = (uint32_t)layer->count;
    shortlist_keep(&beam->shortlist, group);
    return offer_pushes(beam, *slot - 1);
}

/* Offers a node of the old layer after `push` and as many more as take its crate to `end`, or as
 * near to it as other crates allow. */
static void offer_line(Beam *beam, uint32_t index, size_t group, BeamPush push, Place end)
{
    const PlaceBits *crates = node_crates(beam, beam->old, index);
    PushLine line = {push.crate, push.crate, push.direction};
    int32_t rank = beam->old->nodes[index].rank + RANK_PER_MOVE * push.walk;
    while (line.to != end &&
           !places_have(crates, beam->graph.edges[line.to][line.direction].clear)) {
        rank += beam->weights[line.to][line.direction].rank;
        line.to = beam->slice->next[line.to][line.direction];
    }
    shortlist_add(&beam->shortlist, group_after(beam, group, line),
                  layer_rank(beam, rank, push_graph_player_after(&beam->graph, line)),
                  (BeamCandidate){.parent = index | in_old_layer, .walk = push.walk, .line = line});
}

/* Offers each node of the old layer, as it stands and after following the line just passed. */
static bool offer_old_layer(Beam *beam, PushLine passed)
{
    for (uint32_t index = 0; index < beam->old->count; index++) {
        const BeamNode *node = &beam->old->nodes[index];
        if (!shortlist_reserve(&beam->shortlist, 1U + node->push_count))
            return false;
        const PlaceBits *crates = node_crates(beam, beam->old, index);
        const size_t group =
            (size_t)node->group + places_have(crates, passed.from) - places_have(crates, passed.to);
        shortlist_add(&beam->shortlist, group, layer_rank(beam, node->rank, node->player),
                      (BeamCandidate){.parent = index | in_old_layer});
        for (size_t i = 0; i < node->push_count; i++) {
            const BeamPush push = beam->old->pushes[node->first_push + i];
            if (is_on_coming_line(beam, push))
                offer_line(beam, index, group, push, passed.to);
        }
    }
    return true;
}

static void mark_coming(Beam *beam, bool on)
{
    for (Place place = beam->coming.from; place != beam->coming.to;
         place = beam->slice->next[place][beam->coming.direction])
        beam->on_coming[place] = on;
}

static Place final_player(const Beam *beam)
{
    return beam->params->backward ? beam->slice->first_player : beam->slice->last_player;
}

static PushLine next_line(const Beam *beam)
{
    return beam->lines_done < beam->lines.count ? beam->lines.items[beam->lines_done]
                                                : (PushLine){0};
}

/* Empties the layer. `anchor` is about where the solution's own position will rank. */
static void open_layer(Beam *beam, int32_t anchor_rank, Place anchor_player)
{
    const PushLine line = next_line(beam);
    const Place stand = line.from != NO_PLACE ? beam->graph.edges[line.from][line.direction].stand
                                              : final_player(beam);
    quota_spend(beam->quota, reach_measure(&beam->approach, beam->slice, NULL, stand));
    beam->approach.distance[NO_PLACE] = 0;
    beam->rank_offset = 0;
    beam->rank_offset = ANCHOR_RANK - layer_rank(beam, anchor_rank, anchor_player);
    beam->layer->count = beam->layer->push_count = 0;
    memset(beam->table, 0, (beam->table_mask + 1) * sizeof *beam->table);
    shortlist_restart(&beam->shortlist, beam->params->displaced + 1, beam->params->width);
}

static VicinityEnd fill_layer(Beam *beam)
{
    BeamCandidate candidate;
    size_t group;
    while (beam->layer->count < beam->most_nodes &&
           shortlist_take(&beam->shortlist, &candidate, &group)) {
        if (!admit(beam, candidate, group))
            return VICINITY_OUT_OF_MEMORY;
        if (!quota_open(beam->quota))
            return VICINITY_STOPPED;
    }
    return VICINITY_DONE;
}

static void look_ahead(Beam *beam)
{
    mark_coming(beam, false);
    beam->coming = next_line(beam);
    mark_coming(beam, true);
}

static VicinityEnd first_layer(Beam *beam, Place player)
{
    open_layer(beam, 0, player);
    look_ahead(beam);
    BeamLayer *layer = beam->layer;
    layer->nodes[0] = (BeamNode){.player = player};
    memcpy(layer->crates, beam->anchor, beam->slice->words * sizeof(PlaceBits));
    *find_slot(beam, 0, player) = 1;
    layer->count = 1;
    beam->trail_count = 1;
    if (!list_pushes(beam, &layer->nodes[0], layer->crates) || !offer_pushes(beam, 0))
        return VICINITY_OUT_OF_MEMORY;
    return fill_layer(beam);
}

/* `own` is the solution's position in the last layer. */
static VicinityEnd next_layer(Beam *beam, BeamNode own)
{
    const PushLine passed = beam->coming;
    play_line(beam, &own, beam->approach.distance[own.player], passed);
    places_move(beam->anchor, passed);
    beam->anchor_hash = own.hash;
    beam->lines_done++;
    BeamLayer *spare = beam->old;
    beam->old = beam->layer;
    beam->layer = spare;
    open_layer(beam, own.rank, own.player);
    if (!offer_old_layer(beam, passed))
        return VICINITY_OUT_OF_MEMORY;
    look_ahead(beam);
    return fill_layer(beam);
}

/* Of the last layer's positions with every crate in place, the cheapest with the final walk. */
static uint32_t best_ending(Beam *beam, uint32_t trail)
{
    reach_measure(&beam->reach, beam->slice, beam->anchor, final_player(beam));
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < beam->layer->count; i++) {
        const BeamNode *node = &beam->layer->nodes[i];
        if (node->group != 0 || !reach_has(&beam->reach, node->player))
            continue;
        const uint64_t cost =
            node->cost + beam->reach.distance[node->player] * beam->params->move_cost;
        if (cost < least) {
            least = cost;
            trail = node->trail;
        }
    }
    return trail;
}

/* Turns pushes into the pulls that undo them, or back. */
static void turn_round(PushLines *lines)
{
    push_lines_reverse(lines);
    for (size_t i = 0; i < lines->count; i++) {
        const PushLine line = lines->items[i];
        lines->items[i] =
            (PushLine){line.to, line.from, (uint8_t)move_opposite((Move)line.direction)};
    }
}

/* The lines of a trail that ends on the solution, then the solution's own from `rest` on. */
static void read_result(const Beam *beam, uint32_t trail, size_t rest, PushLines *found)
{
    found->count = 0;
    for (; trail != 0; trail = beam->trails[trail].previous)
        push_lines_add(found, beam->trails[trail].line);
    push_lines_reverse(found);
    for (; rest < beam->lines.count; rest++)
        push_lines_add(found, beam->lines.items[rest]);
    if (beam->params->backward)
        turn_round(found);
}

static VicinityEnd travel(Beam *beam, PushLines *found)
{
    const Slice *slice = beam->slice;
    BeamNode own = {.player = beam->params->backward ? slice->last_player : slice->first_player};
    size_t own_lines = 0;
    VicinityEnd end = first_layer(beam, own.player);
    while (end == VICINITY_DONE && own_lines < beam->lines.count) {
        const Place player = push_graph_player_after(&beam->graph, beam->coming);
        end = next_layer(beam, own);
        const uint32_t entry = *find_slot(beam, beam->anchor_hash, player);
        if (end != VICINITY_DONE || entry == 0)
            break;
        own = beam->layer->nodes[entry - 1];
        own_lines++;
    }
    if (own_lines == beam->lines.count)
        own.trail = best_ending(beam, own.trail);
    read_result(beam, own.trail, own_lines, found);
    return end;
}

static void weigh_pushes(Beam *beam, Random *random)
{
    const Slice *slice = beam->slice;
    const VicinityParams *params = beam->params;
    const uint64_t salt = random_next(random);
    for (size_t from = 1; from < slice->places; from++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            if (beam->graph.edges[from][direction].stand == NO_PLACE)
                continue;
            const Place to = slice->next[from][direction];
            const uint64_t noise = (uint64_t)random_pick(random, params->noise + 1);
            const int32_t rise = beam->graph.potential[to] - beam->graph.potential[from];
            const uint64_t n = (uint64_t)params->rank_noise + 1;
            beam->weights[from][direction] = (PushWeight){
                params->move_cost + params->push_cost + noise,
                RANK_PER_MOVE + params->push_rank + params->potential_rank * rise +
                    (int32_t)(noise * RANK_PER_MOVE / params->move_cost) +
                    (int32_t)(hash_key(to + salt) % n) - (int32_t)(hash_key(from + salt) % n),
            };
        }
    }
}

static bool allocate(Beam *beam)
{
    const Slice *slice = beam->slice;
    Quota *quota = beam->quota;
    /* In group 0 the player is beside some crate, or has not moved. */
    beam->most_nodes =
        DIRECTIONS * slice->crate_count + 1 + 2 * beam->params->width * beam->params->displaced + 1;
    size_t slots = 1;
    while (slots < 2 * beam->most_nodes)
        slots *= 2;
    beam->table_mask = slots - 1;
    beam->table = quota_alloc(quota, slots, sizeof *beam->table);
    beam->weights = quota_alloc(quota, slice->places, sizeof *beam->weights);
    bool enough = beam->table && beam->weights;
    for (size_t i = 0; i < COUNT_OF(beam->layers); i++) {
        BeamLayer *layer = &beam->layers[i];
        layer->nodes = quota_alloc(quota, beam->most_nodes, sizeof(BeamNode));
        layer->crates = quota_alloc(quota, beam->most_nodes, slice->words * sizeof(PlaceBits));
        enough = enough && layer->nodes && layer->crates;
    }
    return enough;
}

static void release(Beam *beam)
{
    for (size_t i = 0; i < COUNT_OF(beam->layers); i++) {
        quota_free(beam->quota, beam->layers[i].nodes);
        quota_free(beam->quota, beam->layers[i].crates);
        quota_free(beam->quota, beam->layers[i].pushes);
    }
    quota_free(beam->quota, beam->table);
    quota_free(beam->quota, beam->weights);
    quota_free(beam->quota, beam->trails);
    shortlist_free(&beam->shortlist);
    free(beam->lines.items);
    quota_free(beam->quota, beam);
}

VicinityEnd vicinity_search(const Slice *slice, const VicinityParams *params, Random *random,
                            Quota *quota, PushLines *found)
{
    found->count = 0;
    for (size_t i = 0; i < slice->lines.count; i++)
        push_lines_add(found, slice->lines.items[i]);
    Beam *beam = quota_alloc(quota, 1, sizeof *beam);
    if (!beam)
        return VICINITY_OUT_OF_MEMORY;
    beam->slice = slice;
    beam->params = params;
    beam->quota = beam->shortlist.quota = quota;
    beam->old = &beam->layers[0];
    beam->layer = &beam->layers[1];
    VicinityEnd end = VICINITY_OUT_OF_MEMORY;
    if (allocate(beam)) {
        const PlaceBits *from = params->backward ? slice->last_crates : slice->first_crates;
        const PlaceBits *to = params->backward ? slice->first_crates : slice->last_crates;
        quota_spend(quota, push_graph_build(&beam->graph, slice, params->backward, from, to));
        weigh_pushes(beam, random);
        memcpy(beam->anchor, from, sizeof beam->anchor);
        for (size_t i = 0; i < slice->lines.count; i++)
            push_lines_add(&beam->lines, slice->lines.items[i]);
        if (params->backward)
            turn_round(&beam->lines);
        end = travel(beam, found);
    }
    release(beam);
    return end;
}
