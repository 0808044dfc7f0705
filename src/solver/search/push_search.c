/* Complete searches by single steps. */
#include "solver/search/push_search.h"

#include "solver/search/assignment.h"
#include "solver/search/novelty.h"
#include "solver/support/heap.h"

/* A heap item's detail is the cell that a crate has just come to, plus one. */
typedef struct {
    Strategy strategy;
    SearchContext context;
    PushOrder order;
    VisitedSet visited;
    Heap queue;
    uint32_t queued;
    Assignment *assignment;
    Novelty *novelty;
} PushSearch;

enum { MAX_ROOMS = 7 };

/* The regions of floor that the player is shut out of. */
static int32_t count_rooms(const Grid *grid, const SearchState *state)
{
    Bits shut, room;
    EACH_WORD (i, grid->words)
        shut[i] = grid->floor[i] & ~state->crates[i] & ~state->reach[i];
    int32_t rooms = 0;
    for (Cell cell; rooms < MAX_ROOMS && (cell = bits_first(shut, grid->words)) != NO_CELL;
         rooms++) {
        flood(grid, room, shut, cell);
        bits_minus(shut, shut, room, grid->words);
    }
    return rooms;
}

/* The crates off goals that have no step to take. */
static int32_t count_stuck(const Course *course, const SearchState *state)
{
    const int32_t words = course->grid->words;
    Bits stuck, free_to_go;
    bits_minus(stuck, state->crates, course->goals, words);
    EACH_DIRECTION (direction) {
        course_steps(course, state, direction, free_to_go);
        bits_minus(stuck, stuck, free_to_go, words);
    }
    return bits_count(stuck, words);
}

/* A guess at the work left after a step from the position whose bound was last solved. */
static int32_t estimate(PushSearch *push_search, const SearchState *state, Cell from, Cell to)
{
    enum { PLATEAU_HEIGHT = 4 };
    const Course *course = push_search->context.course;
    const int32_t bound = assignment_after(push_search->assignment, from, to);
    const int32_t rooms = count_rooms(course->grid, state);
    const int32_t off_goal =
        course->goal_count - bits_count_common(state->crates, course->goals, course->grid->words);
    const int32_t plateau = bound / PLATEAU_HEIGHT * (MAX_ROOMS + 1) + rooms;
    const int32_t staleness =
        novelty_staleness(push_search->novelty, (uint32_t)plateau, state->crates, from, to);
    work_spend(push_search->context.counter, 6 + course->goal_count / 3);
    return bound + rooms + 2 * off_goal + count_stuck(course, state) + 3 * staleness;
}

/* Of equals, the oldest goes first. */
static void enqueue(PushSearch *push_search, const SearchState *state, NodeId parent, Cell from,
                    Cell to)
{
    const SearchContext *context = &push_search->context;
    NodeId node;
    if (!search_visit(context, &push_search->visited, state, parent, &node))
        return;
    uint64_t key = push_search->queued++;
    if (push_search->order != ORDER_BREADTH_FIRST && parent != NO_NODE)
        key |= (uint64_t)estimate(push_search, state, from, to) << 32;
    heap_push(&push_search->queue, context->pool, (HeapItem){key, node, (uint32_t)(to + 1)});
}

static void expand(PushSearch *push_search, HeapItem item)
{
    const SearchContext *context = &push_search->context;
    const Course *course = context->course;
    const Grid *grid = course->grid;
    SearchState state, next;
    Bits movers, crates;
    search_load(context, item.node, &state);
    if (deadlock_in_position(push_search->context.deadlocks, &state, (Cell)item.detail - 1) ||
        (push_search->assignment &&
         assignment_solve(push_search->assignment, state.crates) == NO_ASSIGNMENT))
        return;
    deadlock_movers(push_search->context.deadlocks, &state, movers);
    EACH_DIRECTION (direction) {
        course_steps(course, &state, direction, crates);
        bits_and(crates, crates, movers, grid->words);
        EACH_CELL (crate, crates, grid->words) {
            if (context->counter->stopped) {
                heap_push(&push_search->queue, context->pool, item);
                return;
            }
            const Cell to = crate + grid->step[direction];
            course_step(course, &next, &state, crate, direction);
            if (deadlock_after_push(push_search->context.deadlocks, &next, to))
                continue;
            state_settle_after(&next, &state, grid, crate, to);
            work_spend(context->counter, flood_work(grid));
            enqueue(push_search, &next, item.node, crate, to);
        }
    }
}

static bool advance(Strategy *strategy)
{
    PushSearch *push_search = (PushSearch *)strategy;
    if (push_search->queue.count == 0) {
        search_prove_dead(&push_search->context, REASON_EXHAUSTED, NULL);
        return false;
    }
    expand(push_search, heap_pop(&push_search->queue));
    return true;
}

static void start_from(void *push_search, SearchState *state)
{
    enqueue(push_search, state, NO_NODE, NO_CELL, NO_CELL);
}

Strategy *push_search_new(const SearchContext *context, uint32_t variant)
{
    PushSearch *push_search = pool_new(context->pool, 1, sizeof *push_search);
    *push_search =
        (PushSearch){.strategy = {advance}, .context = *context, .order = (PushOrder)variant};
    if (push_search->order != ORDER_BREADTH_FIRST) {
        push_search->assignment = assignment_new(context->pool, context->counter, context->course);
        push_search->novelty = novelty_new(context->pool, context->course->grid);
    }
    search_each_start(context, start_from, push_search);
    return &push_search->strategy;
}
