/* Complete searches by single steps. */
#include "solver/search/push_search.h"

#include "solver/search/estimate.h"
#include "solver/support/heap.h"

/* A heap item's key is the estimate and then the order of arrival. Its detail is the cell that a
 * crate has just come to, plus one. */
typedef struct {
    Strategy strategy;
    SearchContext context;
    Estimator *estimator; /* NULL for breadth-first search */
    bool complete;        /* whether it is a proof to run out of positions */
    VisitedSet visited;
    Heap queue;
    uint32_t queued;
    NodeId best;
    int32_t best_estimate;
} PushSearch;

static void enqueue(PushSearch *search, const SearchState *state, NodeId parent, Cell from, Cell to)
{
    const SearchContext *context = &search->context;
    NodeId node;
    if (!search_visit(context, &search->visited, state, parent, &node))
        return;
    uint64_t key = search->queued++;
    if (search->estimator && parent != NO_NODE)
        key |= (uint64_t)estimate_child(search->estimator, state, from, to) << 32;
    heap_push(&search->queue, context->pool, (HeapItem){key, node, (uint32_t)(to + 1)});
}

static void expand(PushSearch *search, HeapItem item, const SearchState *state)
{
    const SearchContext *context = &search->context;
    const Course *course = context->course;
    const Grid *grid = course->grid;
    SearchState next;
    Bits movers, crates;
    deadlock_movers(context->deadlocks, state, movers);
    EACH_DIRECTION (direction) {
        course_steps(course, state, direction, crates);
        bits_and(crates, crates, movers, grid->words);
        EACH_CELL (crate, crates, grid->words) {
            if (context->counter->stopped) {
                heap_push(&search->queue, context->pool, item);
                return;
            }
            const Cell to = crate + grid->step[direction];
            course_step(course, &next, state, crate, direction);
            /* Most steps leave the lowest cell of the player's region as it was. */
            table_prefetch(&context->search->table, next.hash, state->player);
            if (deadlock_after_push(context->deadlocks, &next, to))
                continue;
            state_settle_after(&next, state, grid, crate, to);
            work_spend(context->counter, flood_work(grid));
            enqueue(search, &next, item.node, crate, to);
        }
    }
}

static bool advance(Strategy *strategy)
{
    PushSearch *search = (PushSearch *)strategy;
    const SearchContext *context = &search->context;
    if (search->queue.count == 0) {
        if (search->complete)
            search_prove_dead(context, REASON_EXHAUSTED, NULL);
        return false;
    }
    const HeapItem item = heap_pop(&search->queue);
    SearchState state;
    search_load(context, item.node, &state);
    const Cell moved = (Cell)item.detail - 1;
    if (deadlock_in_position(context->deadlocks, &state, moved))
        return true;
    if (search->estimator) {
        const int32_t estimate = estimate_parent(search->estimator, &state, moved);
        if (estimate == ESTIMATE_DEAD)
            return true;
        if (estimate < search->best_estimate) {
            search->best_estimate = estimate;
            search->best = item.node;
        }
    }
    expand(search, item, &state);
    return true;
}

static void start_from(void *search, SearchState *state)
{
    enqueue(search, state, NO_NODE, NO_CELL, NO_CELL);
}

static Strategy *push_search_new(const SearchContext *context, Estimator *estimator, bool complete)
{
    PushSearch *search = pool_new(context->pool, 1, sizeof *search);
    *search = (PushSearch){.strategy = {.advance = advance},
                           .context = *context,
                           .estimator = estimator,
                           .complete = complete,
                           .best = NO_NODE,
                           .best_estimate = INT32_MAX};
    search_each_start(context, start_from, search);
    return &search->strategy;
}

Strategy *breadth_first_new(const SearchContext *context, uint32_t variant)
{
    (void)variant;
    return push_search_new(context, NULL, true);
}

Strategy *best_first_new(const SearchContext *context, uint32_t variant)
{
    const uint32_t seed = context->search->seed + variant;
    return push_search_new(
        context, estimator_new(context->pool, context->counter, context->course, seed), true);
}

Strategy *best_first_toward(const SearchContext *context, const Course *aim, uint32_t seed)
{
    return push_search_new(context, estimator_new(context->pool, context->counter, aim, seed),
                           false);
}

Strategy *best_first_away(const SearchContext *context, const Course *left, uint32_t seed)
{
    return push_search_new(
        context, estimator_new_away(context->pool, context->counter, context->course, left, seed),
        false);
}

NodeId best_first_best(const Strategy *strategy)
{
    return ((const PushSearch *)strategy)->best;
}
