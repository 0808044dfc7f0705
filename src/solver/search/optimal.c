/* A* by single pushes. An entry's tag is the cost of the best way to it. When moves are counted,
 * positions keep the player's exact cell, and a push costs the walk to it as well. */
#include "solver/search/optimal.h"

#include "solver/board/walk.h"
#include "solver/search/assignment.h"
#include "solver/support/heap.h"

/* A heap item's detail is the cell that was last pushed to, or this: the level is solved. */
#define FINISHED (UINT32_MAX - 1)

typedef struct {
    Strategy strategy;
    SearchContext context;
    bool counts_moves;
    StateTable *table;
    Heap queue;
    Assignment *assignment;
    CellWalker walker, leaver; /* to the pushes, and to the exit */
} AStar;

/* Least total first, and of those the one that has come furthest. */
static void enqueue(AStar *optimal, NodeId node, uint32_t cost, int32_t bound, uint32_t detail)
{
    const uint64_t key = (uint64_t)(cost + (uint32_t)bound) << 32 | (UINT32_MAX - cost);
    heap_push(&optimal->queue, optimal->context.pool, (HeapItem){key, node, detail});
}

/* The way to a solved state is queued at its full cost, apart from the table's positions: the same
 * position may be the root, or worth pushing on from for a shorter walk to the exit. */
static void offer_finish(AStar *optimal, const SearchState *next, NodeId parent, uint32_t cost)
{
    const Course *course = optimal->context.course;
    if (course->finish != NO_CELL) {
        const int32_t walk =
            walk_measure(&optimal->leaver, next->crates, next->player, course->finish);
        if (walk < 0)
            return;
        cost += optimal->counts_moves ? (uint32_t)walk : 0;
    }
    const NodeId node = table_append(optimal->table, next, parent);
    table_entry(optimal->table, node)->tag = cost;
    enqueue(optimal, node, cost, 0, FINISHED);
}

static void offer(AStar *optimal, SearchState *next, NodeId parent, uint32_t cost, Cell from,
                  Cell to)
{
    const SearchContext *context = &optimal->context;
    work_spend(context->counter, 10 + flood_work(context->course->grid));
    if (!optimal->counts_moves)
        state_settle(next, context->course->grid);
    NodeId node;
    const bool fresh = table_add(optimal->table, next, parent, &node);
    TableEntry *entry = table_entry(optimal->table, node);
    if (fresh || cost < entry->tag) {
        work_count_position(context->counter);
        entry->parent = parent;
        entry->tag = cost;
        enqueue(optimal, node, cost, assignment_after(optimal->assignment, from, to), (uint32_t)to);
    }
}

static void expand(AStar *optimal, HeapItem item, const SearchState *state, const TableEntry *entry)
{
    const Course *course = optimal->context.course;
    const Grid *grid = course->grid;
    SearchState next;
    Bits movers, crates;
    bits_copy(movers, state->crates, grid->words);
    if (optimal->counts_moves)
        walk_measure(&optimal->walker, state->crates, entry->player, NO_CELL);
    else
        deadlock_movers(optimal->context.deadlocks, state, movers);
    EACH_DIRECTION (direction) {
        course_steps(course, state, direction, crates);
        bits_and(crates, crates, movers, grid->words);
        EACH_CELL (crate, crates, grid->words) {
            if (optimal->context.counter->stopped) {
                heap_push(&optimal->queue, optimal->context.pool, item);
                return;
            }
            const Cell to = crate + grid->step[direction];
            course_step(course, &next, state, crate, direction);
            if (deadlock_after_push(optimal->context.deadlocks, &next, to))
                continue;
            uint32_t cost = entry->tag + 1;
            if (optimal->counts_moves)
                cost += (uint32_t)optimal->walker.steps[crate + course->stand[direction]];
            if (bits_equal(next.crates, course->goals, grid->words))
                offer_finish(optimal, &next, item.node, cost);
            offer(optimal, &next, item.node, cost, crate, to);
        }
    }
}

static bool advance(Strategy *strategy)
{
    AStar *optimal = (AStar *)strategy;
    const SearchContext *context = &optimal->context;
    if (optimal->queue.count == 0) {
        search_prove_dead(context, REASON_EXHAUSTED, NULL);
        return false;
    }
    const HeapItem item = heap_pop(&optimal->queue);
    const TableEntry *entry = table_entry(optimal->table, item.node);
    if (item.detail == FINISHED) {
        search_solved_at(context, item.node);
        return false;
    }
    if (UINT32_MAX - (uint32_t)item.key != entry->tag)
        return true; /* a cheaper way here has been found since */

    /* It was queued on a quick estimate of its bound. */
    const int32_t bound = assignment_solve(optimal->assignment, entry->crates);
    if (bound == NO_ASSIGNMENT)
        return true;
    if (entry->tag + (uint32_t)bound > item.key >> 32) {
        enqueue(optimal, item.node, entry->tag, bound, item.detail);
        return true;
    }
    SearchState state;
    search_load(context, item.node, &state);
    if (!deadlock_in_position(optimal->context.deadlocks, &state, (Cell)item.detail))
        expand(optimal, item, &state, entry);
    return true;
}

Strategy *optimal_new(const SearchContext *context, uint32_t variant)
{
    Search *search = context->search;
    AStar *optimal = pool_new(context->pool, 1, sizeof *optimal);
    *optimal =
        (AStar){.strategy = {.advance = advance}, .context = *context, .table = &search->table};
    optimal->counts_moves = variant == METHOD_FEWEST_MOVES;
    optimal->assignment = assignment_new(context->pool, context->counter, context->course);
    walk_init(&optimal->walker, context->pool, search->grid);
    walk_init(&optimal->leaver, context->pool, search->grid);

    SearchState root;
    state_set(&root, search->grid, search->root.crates, search->root.player);
    if (optimal->counts_moves)
        root.player = search->player;
    NodeId node;
    table_add(optimal->table, &root, NO_NODE, &node);
    enqueue(optimal, node, 0, 0, (uint32_t)NO_CELL);
    return &optimal->strategy;
}
