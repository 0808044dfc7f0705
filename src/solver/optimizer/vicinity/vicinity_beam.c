/* The beam search along a solution.
 *
 * The beam has a layer of positions for each of the solution's push lines. The crates as they
 * stand before that line are the layer's anchor. Positions are grouped by how many of their crates
 * are off the anchor's squares, and each group keeps only its best-ranked ones. So the search can
 * afford several displaced crates at any distance, where listing all such positions could not.
 *
 * A layer starts from the positions of the one before, each as it stands and after following the
 * solution's line. It then grows by single pushes. The solution's own positions are in group 0,
 * which keeps everything, so the result never costs more than the solution. */
#include "solver/optimizer/vicinity/vicinity_beam.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solver/optimizer/vicinity/shortlist.h"
#include "solver/optimizer/vicinity/vicinity_layer.h"

static_assert((int)BEAM_MAX_DISPLACED < (int)SHORTLIST_GROUPS, "a group for each count from 0");

/* Where the solution's own position lies in the shortlist's range of ranks. */
enum { OWN_RANK = SHORTLIST_RANKS / 4 };

/* Handling this many candidates or old nodes takes about as long as looking at one position. */
enum { CANDIDATES_PER_WORK = 16 };

/* The last line of the way to some position. Trails outlive their layers. */
typedef struct {
    uint32_t previous; /* 0 is the start */
    CrateLine line;
} BeamTrail;

typedef struct {
    BeamCourse course;
    BeamParams params;
    const Slice *slice;
    Quota *quota;

    VicinityLayer layer, old;
    Shortlist shortlist;
    BeamTrail *trails;
    size_t trail_count, trail_capacity;
    Reach reach;

    PlaceBits anchor[SLICE_MAX_WORDS];
    CrateLine coming;                 /* the solution's next line; zeroed after the last */
    bool on_coming[SLICE_MAX_PLACES]; /* the places that its crate is pushed from */
    Reach approach;                   /* the steps to where it starts, on the empty board */
    int32_t rank_offset;
} VicinityBeam;

static PushWeight weight_of(const VicinityBeam *beam, SliceSquare crate, uint8_t direction)
{
    return beam->course.weights[crate * DIRECTIONS + direction];
}

static int32_t approach_rank(const VicinityBeam *beam, SliceSquare player)
{
    return beam->params.approach_rank * beam->approach.distance[player];
}

/* Offers the position after the candidate's line. `displaced` is as before it, `rank` as after. */
static inline void offer(VicinityBeam *beam, BeamCandidate candidate, size_t displaced,
                         int32_t rank)
{
    const CrateLine line = candidate.line;
    const SliceSquare player = push_graph_player_after(beam->course.graph, line);
    shortlist_add(&beam->shortlist,
                  displaced + places_have(beam->anchor, line.from) -
                      places_have(beam->anchor, line.to),
                  rank + beam->rank_offset + approach_rank(beam, player), candidate);
}

static bool is_on_coming_line(const VicinityBeam *beam, BeamPush push)
{
    return beam->on_coming[push.crate] && push.direction == beam->coming.direction;
}

/* Offers each single push of a node. Those along the coming line wait for the next layer. */
static bool offer_pushes(VicinityBeam *beam, uint32_t index)
{
    const BeamNode node = beam->layer.nodes[index];
    if (!shortlist_reserve(&beam->shortlist, node.push_count))
        return false;
    for (size_t i = 0; i < node.push_count; i++) {
        const BeamPush push = beam->layer.pushes[node.first_push + i];
        if (is_on_coming_line(beam, push))
            continue;
        const CrateLine line = {push.crate, beam->slice->next[push.crate][push.direction],
                                push.direction};
        offer(beam, (BeamCandidate){.parent = index, .walk = push.walk, .line = line},
              node.displaced,
              node.rank + RANK_PER_STEP * push.walk +
                  weight_of(beam, push.crate, push.direction).rank);
    }
    return true;
}

/* Offers a node of the old layer after `push`, and as many more as take its crate to the end of
 * the coming line, or as near to it as other crates allow. */
static void offer_coming_line(VicinityBeam *beam, uint32_t index, size_t displaced, BeamPush push)
{
    const PlaceBits *crates = vicinity_layer_crates(&beam->old, index);
    CrateLine line = {push.crate, push.crate, push.direction};
    int32_t rank = beam->old.nodes[index].rank + RANK_PER_STEP * push.walk;
    while (line.to != beam->coming.to &&
           !places_have(crates, beam->course.graph->edges[line.to][line.direction].clear)) {
        rank += weight_of(beam, line.to, line.direction).rank;
        line.to = beam->slice->next[line.to][line.direction];
    }
    offer(beam, (BeamCandidate){.parent = index, .old = true, .walk = push.walk, .line = line},
          displaced, rank);
}

/* Offers each node of the old layer, as it stands and after the coming line, which the anchor
 * has just taken. False if memory or the quota ran out. */
static bool offer_old_layer(VicinityBeam *beam)
{
    for (uint32_t index = 0; index < beam->old.count; index++) {
        const BeamNode *node = &beam->old.nodes[index];
        if (!quota_spend(beam->quota, index % CANDIDATES_PER_WORK == 0) ||
            !shortlist_reserve(&beam->shortlist, 1U + node->push_count))
            return false;
        const PlaceBits *crates = vicinity_layer_crates(&beam->old, index);
        const size_t displaced = (size_t)node->displaced + places_have(crates, beam->coming.from) -
                                 places_have(crates, beam->coming.to);
        shortlist_add(&beam->shortlist, displaced,
                      node->rank + beam->rank_offset + approach_rank(beam, node->player),
                      (BeamCandidate){.parent = index, .old = true});
        for (size_t i = 0; i < node->push_count; i++) {
            const BeamPush push = beam->old.pushes[node->first_push + i];
            if (is_on_coming_line(beam, push))
                offer_coming_line(beam, index, displaced, push);
        }
    }
    return true;
}

static BeamNode after_line(const VicinityBeam *beam, BeamNode node, uint16_t walk, CrateLine line)
{
    node.cost += walk * beam->params.step_cost;
    node.rank += walk * RANK_PER_STEP;
    for (SliceSquare at = line.from; at != line.to; at = beam->slice->next[at][line.direction]) {
        node.cost += weight_of(beam, at, line.direction).cost;
        node.rank += weight_of(beam, at, line.direction).rank;
    }
    node.hash ^= hash_key(line.from) ^ hash_key(line.to);
    node.player = push_graph_player_after(beam->course.graph, line);
    return node;
}

static bool extend_trail(VicinityBeam *beam, BeamNode *node, CrateLine line)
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

/* Gives a node of the layer a cheaper way to it, and offers its pushes again. */
static bool reopen(VicinityBeam *beam, uint32_t index, BeamNode cheaper, CrateLine line)
{
    BeamNode *node = &beam->layer.nodes[index];
    node->cost = cheaper.cost;
    node->rank = cheaper.rank;
    node->trail = cheaper.trail;
    return (line.from == NO_PLACE || extend_trail(beam, node, line)) && offer_pushes(beam, index);
}

/* Adds a candidate to the layer, unless it is dead or is there already at no greater cost. False
 * if memory ran out. */
static bool admit(VicinityBeam *beam, BeamCandidate candidate, size_t displaced)
{
    VicinityLayer *layer = &beam->layer;
    const VicinityLayer *source = candidate.old ? &beam->old : layer;
    const CrateLine line = candidate.line;
    BeamNode node = source->nodes[candidate.parent];
    node.displaced = (uint8_t)displaced;
    if (line.from == NO_PLACE)
        node.rank += beam->params.idle_rank;
    else
        node = after_line(beam, node, candidate.walk, line);

    uint32_t *slot = vicinity_layer_slot(layer, node.hash, node.player);
    if (*slot != 0)
        return layer->nodes[*slot - 1].cost <= node.cost || reopen(beam, *slot - 1, node, line);

    PlaceBits *crates = vicinity_layer_crates(layer, layer->count);
    memcpy(crates, vicinity_layer_crates(source, candidate.parent), layer->words * sizeof *crates);
    if (line.from == NO_PLACE) {
        if (!vicinity_layer_carry(layer, slot, node, source))
            return false;
    } else {
        places_move(crates, line);
        if (push_graph_frozen(beam->course.graph, crates, line.to))
            return true;
        if (!extend_trail(beam, &node, line) ||
            !vicinity_layer_add(layer, slot, node, beam->course.graph, &beam->reach))
            return false;
    }
    shortlist_keep(&beam->shortlist, displaced);
    return offer_pushes(beam, *slot - 1);
}

/* False if memory or the quota ran out. */
static bool fill_layer(VicinityBeam *beam)
{
    BeamCandidate candidate;
    size_t displaced;
    for (size_t taken = 1; beam->layer.count < beam->layer.capacity &&
                           shortlist_take(&beam->shortlist, &candidate, &displaced);
         taken++)
        if (!admit(beam, candidate, displaced) ||
            !quota_spend(beam->quota, taken % CANDIDATES_PER_WORK == 0))
            return false;
    return true;
}

/* Starts an empty layer, whose line is `coming`. `own` is about what the solution's position in it
 * will be. */
static void open_layer(VicinityBeam *beam, CrateLine coming, BeamNode own)
{
    const SliceSquare stand = coming.from == NO_PLACE
                                  ? beam->course.last_player
                                  : beam->course.graph->edges[coming.from][coming.direction].stand;
    quota_spend(beam->quota, reach_measure(&beam->approach, beam->slice, NULL, stand));
    beam->approach.distance[NO_PLACE] = 0; /* for a player who may start anywhere */
    beam->rank_offset = OWN_RANK - own.rank - approach_rank(beam, own.player);
    const VicinityLayer spare = beam->old;
    beam->old = beam->layer;
    beam->layer = spare;
    vicinity_layer_clear(&beam->layer);
    shortlist_restart(&beam->shortlist, beam->params.displaced + 1, beam->params.width);
}

static void set_coming(VicinityBeam *beam, CrateLine line)
{
    memset(beam->on_coming, 0, beam->slice->places * sizeof(bool));
    for (SliceSquare at = line.from; at != line.to; at = beam->slice->next[at][line.direction])
        beam->on_coming[at] = true;
    beam->coming = line;
}

static bool first_layer(VicinityBeam *beam, CrateLine coming, BeamNode start)
{
    const size_t bytes = beam->slice->words * sizeof(PlaceBits);
    memcpy(beam->anchor, beam->course.first_crates, bytes);
    open_layer(beam, coming, start);
    set_coming(beam, coming);
    memcpy(vicinity_layer_crates(&beam->layer, 0), beam->anchor, bytes);
    uint32_t *slot = vicinity_layer_slot(&beam->layer, start.hash, start.player);
    return vicinity_layer_add(&beam->layer, slot, start, beam->course.graph, &beam->reach) &&
           offer_pushes(beam, 0) && fill_layer(beam);
}

/* Moves the beam past its coming line. If that succeeds, `own` moves on too: it is the solution's
 * position, with the cheapest way to it. */
static bool next_layer(VicinityBeam *beam, CrateLine coming, BeamNode *own)
{
    const BeamNode guess =
        after_line(beam, *own, beam->approach.distance[own->player], beam->coming);
    places_move(beam->anchor, beam->coming);
    open_layer(beam, coming, guess);
    if (!offer_old_layer(beam))
        return false;
    set_coming(beam, coming);
    if (!fill_layer(beam))
        return false;
    const uint32_t slot = *vicinity_layer_slot(&beam->layer, guess.hash, guess.player);
    if (slot != 0) /* as it is, unless two hashes collide */
        *own = beam->layer.nodes[slot - 1];
    return slot != 0;
}

/* Of the last layer's positions with every crate in place, the cheapest with the final walk. */
static BeamNode best_ending(VicinityBeam *beam, BeamNode best)
{
    reach_measure(&beam->reach, beam->slice, beam->anchor, beam->course.last_player);
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < beam->layer.count; i++) {
        const BeamNode node = beam->layer.nodes[i];
        const uint64_t cost =
            node.cost + beam->reach.distance[node.player] * beam->params.step_cost;
        if (node.displaced == 0 && reach_has(&beam->reach, node.player) && cost < least) {
            least = cost;
            best = node;
        }
    }
    return best;
}

/* Replaces the first `count` lines by those of a trail. */
static void splice_trail(const VicinityBeam *beam, uint32_t trail, size_t count, CrateLines *lines)
{
    CrateLines spliced = {0};
    for (; trail != 0; trail = beam->trails[trail].previous)
        crate_lines_add(&spliced, beam->trails[trail].line);
    crate_lines_reverse(&spliced);
    for (size_t i = count; i < lines->count; i++)
        crate_lines_add(&spliced, lines->items[i]);
    free(lines->items);
    *lines = spliced;
}

static CrateLine line_or_none(const CrateLines *lines, size_t index)
{
    return index < lines->count ? lines->items[index] : (CrateLine){0};
}

/* Returns whether it got to the end. */
static bool travel(VicinityBeam *beam, CrateLines *lines)
{
    BeamNode own = {.player = beam->course.first_player};
    if (!first_layer(beam, line_or_none(lines, 0), own))
        return false;
    size_t passed = 0;
    while (passed < lines->count && next_layer(beam, line_or_none(lines, passed + 1), &own))
        passed++;
    const bool finished = passed == lines->count;
    splice_trail(beam, (finished ? best_ending(beam, own) : own).trail, passed, lines);
    return finished;
}

bool vicinity_beam_search(const BeamCourse *course, const BeamParams *params, Quota *quota,
                          CrateLines *lines)
{
    VicinityBeam *beam = quota_alloc(quota, 1, sizeof *beam);
    if (!beam)
        return false;
    const Slice *slice = course->graph->slice;
    beam->course = *course;
    beam->params = *params;
    beam->slice = slice;
    beam->quota = beam->shortlist.quota = quota;
    beam->trail_count = 1;

    /* In group 0 the player is beside some crate, or has not moved. */
    const size_t capacity = DIRECTIONS * slice->crate_count + 1 +
                            params->displaced * shortlist_most_kept(params->width);
    const bool finished = vicinity_layer_init(&beam->layer, capacity, slice->words, quota) &&
                          vicinity_layer_init(&beam->old, capacity, slice->words, quota) &&
                          travel(beam, lines);
    vicinity_layer_free(&beam->layer);
    vicinity_layer_free(&beam->old);
    shortlist_free(&beam->shortlist);
    quota_free(quota, beam->trails);
    quota_free(quota, beam);
    return finished || !quota_open(quota);
}
