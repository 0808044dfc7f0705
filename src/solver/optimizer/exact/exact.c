/* A* with one push, and the shortest walk before it, as an edge.
 *
 * Why its bound is a proof. Positions are compared whole, the player's square included. The only
 * pushes left out end on a dead square or in a frozen 2x2 block. The estimate never exceeds the
 * pushes still needed, and each push is a move, so it bounds both counts. Therefore no solution is
 * shorter than the least estimated length in the queue. */
#include "solver/optimizer/exact/exact.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "solver/optimizer/exact/exact_store.h"
#include "solver/optimizer/support/push_graph.h"

/* Storing this many positions takes about as long as finding the walks of one. */
enum { CHILDREN_PER_WORK = 4 };

struct ExactSearch {
    Quota *quota;
    bool by_pushes;
    Slice *slice;
    PushGraph graph;
    Reach reach;
    ExactStore *store;          /* NULL once the search has ended */
    SolutionLength lower_bound; /* the estimate of the last position taken from the queue */
    bool start_needs_push;      /* with no push yet, crates that are all home are no solution */
};

/* Sums over the crates, from which the pushes still needed are estimated. */
typedef struct {
    int32_t nearest, potential;
} DistanceSums;

static DistanceSums sum_distances(const PushGraph *graph, const Reach *reach)
{
    DistanceSums sums = {0, -graph->total_price};
    for (size_t i = 0; i < reach->crate_count; i++) {
        sums.nearest += graph->nearest[reach->crates[i]];
        sums.potential += graph->potential[reach->crates[i]];
    }
    return sums;
}

static SolutionLength estimate_after(const ExactSearch *search, DistanceSums sums, CrateLine push)
{
    const PushGraph *graph = &search->graph;
    sums.nearest += graph->nearest[push.to] - graph->nearest[push.from];
    sums.potential += graph->potential[push.to] - graph->potential[push.from];
    const size_t pushes = (size_t)(sums.nearest > sums.potential ? sums.nearest : sums.potential);
    return solution_length(pushes, pushes, search->by_pushes);
}

/* Replaces `best` by the way to a position with every crate home, if that is shorter. */
static void finish_at(ExactSearch *search, uint32_t index, Steps *best)
{
    const ExactNode *node = exact_store_node(search->store, index);
    const SliceSquare exit = search->slice->last_player;
    if (exit != NO_PLACE && !reach_has(&search->reach, exit))
        return;
    const size_t walk = exit == NO_PLACE ? 0 : search->reach.distance[exit];
    if (node->length + solution_length(walk, 0, search->by_pushes) >=
        steps_length(best, search->by_pushes))
        return;

    CrateLines lines = {0};
    for (; node->push.to != NO_PLACE; node = exact_store_node(search->store, node->parent))
        crate_lines_add(&lines, node->push);
    crate_lines_reverse(&lines);
    Steps steps = {0};
    if (reach_add_steps(&search->reach, search->slice, &lines, &steps))
        steps_take(best, &steps);
    steps_free(&steps);
    free(lines.items);
}

/* Queues each push from a position that could lead to a solution shorter than `best`. False if
 * memory ran out. */
static bool expand(ExactSearch *search, uint32_t index, Steps *best)
{
    const Slice *slice = search->slice;
    Reach *reach = &search->reach;
    const ExactNode node = *exact_store_node(search->store, index);
    PlaceBits crates[SLICE_MAX_WORDS];
    memcpy(crates, exact_store_crates(search->store, index), slice->words * sizeof *crates);
    const uint64_t work = reach_measure(reach, slice, crates, node.push.from);
    const DistanceSums sums = sum_distances(&search->graph, reach);
    if (sums.nearest == 0 && !(index == 0 && search->start_needs_push)) {
        finish_at(search, index, best);
        reach_measure(reach, slice, crates, node.push.from); /* finish_at() reuses `reach` */
    }

    const SolutionLength to_beat = steps_length(best, search->by_pushes);
    uint64_t children = 0;
    for (size_t i = 0; i < reach->crate_count; i++) {
        const SliceSquare crate = reach->crates[i];
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            if (!push_graph_allows(&search->graph, reach, crate, direction))
                continue;
            const size_t walk = reach->distance[search->graph.edges[crate][direction].stand];
            const ExactNode child = {node.length + solution_length(walk + 1, 1, search->by_pushes),
                                     index,
                                     {crate, slice->next[crate][direction], (uint8_t)direction},
                                     false};
            const SolutionLength estimate = child.length + estimate_after(search, sums, child.push);
            if (estimate >= to_beat)
                continue;
            places_move(crates, child.push);
            if (!push_graph_frozen(&search->graph, crates, child.push.to) &&
                !exact_store_offer(search->store, child, crates, estimate))
                return false;
            places_move(crates, child.push);
            children++;
        }
    }
    quota_spend(search->quota, work + children / CHILDREN_PER_WORK);
    return true;
}

static void end_search(ExactSearch *search)
{
    exact_store_free(search->store);
    search->store = NULL;
}

bool exact_run(ExactSearch *search, uint64_t work, Steps *best)
{
    const uint64_t began = search->quota->work;
    while (search->store && quota_open(search->quota) && search->quota->work - began < work) {
        uint32_t index;
        SolutionLength estimate;
        if (!exact_store_take(search->store, &index, &estimate) ||
            estimate >= steps_length(best, search->by_pushes)) {
            search->lower_bound = steps_length(best, search->by_pushes);
            end_search(search);
        } else {
            search->lower_bound = estimate;
            if (!expand(search, index, best))
                end_search(search);
        }
    }
    return search->store != NULL;
}

ExactSearch *exact_new(const Level *level, const Position *start, bool by_pushes, Quota *quota)
{
    Slice *slice = slice_new(level);
    if (!slice_cut_board(slice, start)) {
        slice_free(slice);
        return NULL;
    }
    ExactSearch *search = memory_new(1, sizeof *search);
    search->quota = quota;
    search->by_pushes = by_pushes;
    search->slice = slice;
    search->start_needs_push = start->pushes == 0;

    PlaceBits targets[SLICE_MAX_WORDS] = {0};
    for (size_t place = 1; place < slice->places; place++)
        if (slice_has(slice, (SliceSquare)place, TILE_TARGET))
            places_toggle(targets, (SliceSquare)place);
    quota_spend(quota,
                push_graph_build(&search->graph, slice, false, slice->first_crates, targets));
    search->store = exact_store_new(quota, slice, quota->bytes_left / 2);
    return search;
}

void exact_free(ExactSearch *search)
{
    if (!search)
        return;
    exact_store_free(search->store);
    slice_free(search->slice);
    free(search);
}

SolutionLength exact_lower_bound(const ExactSearch *search)
{
    return search->lower_bound;
}

double exact_arrangements(const ExactSearch *search)
{
    size_t live = 0;
    for (size_t place = 1; place < search->slice->places; place++)
        live += search->graph.nearest[place] != DEAD_DISTANCE;
    double ways = 1;
    for (size_t placed = 0; placed < search->slice->crate_count; placed++)
        ways *= (double)(live - placed) / (double)(placed + 1);
    return ways;
}
