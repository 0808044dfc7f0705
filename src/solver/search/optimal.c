/* A* by single pushes. An entry's tag is the cost of the best way to it. When moves are counted,
 * positions keep the player's exact cell, and a push costs the walk to it as well. */
#include "solver/search/optimal.h"

#include "solver/board/walk.h"
#include "solver/search/assignment.h"
#include "solver/support/heap.h"

/* A ticket's detail is the cell that was last pushed to, or this: the level is solved. */
#define FINISHED (UINT32_MAX - 1)

typedef struct {
    Lane lane;
    Kit kit;
    bool counts_moves;
    Table *table;
    Heap queue;
    Assignment *assignment;
    Walker walker, leaver; /* to the pushes, and to the exit */
} Optimal;

/* Least total first, and of those the one that has come furthest. */
static void enqueue(Optimal *optimal, Node node, uint32_t cost, int32_t bound, uint32_t detail)
{
    const uint64_t key = (uint64_t)(cost + (uint32_t)bound) << 32 | (UINT32_MAX - cost);
    heap_push(&optimal->queue, optimal->kit.seeker.pool, (Ticket){key, node, detail});
}

/* The way to a solved state is queued at its full cost, apart from the table's positions: the same
 * position may be the root, or worth pushing on from for a shorter walk to the exit. */
static void offer_finish(Optimal *optimal, const State *next, Node parent, uint32_t cost)
{
    const Course *course = optimal->kit.seeker.course;
    if (course->finish != NO_CELL) {
        const int32_t walk =
            walk_measure(&optimal->leaver, next->crates, next->player, course->finish);
        if (walk < 0)
            return;
        cost += optimal->counts_moves ? (uint32_t)walk : 0;
    }
    const Node node = table_append(optimal->table, next, parent);
    table_entry(optimal->table, node)->tag = cost;
    enqueue(optimal, node, cost, 0, FINISHED);
}

static void offer(Optimal *optimal, State *next, Node parent, uint32_t cost, Cell from, Cell to)
{
    const Seeker *seeker = &optimal->kit.seeker;
    effort_spend(seeker->effort, 10 + flood_work(seeker->course->grid));
    if (!optimal->counts_moves)
        state_settle(next, seeker->course->grid);
    Node node;
    const bool fresh = table_add(optimal->table, next, parent, &node);
    Stored *entry = table_entry(optimal->table, node);
    if (fresh || cost < entry->tag) {
        effort_count_position(seeker->effort);
        entry->parent = parent;
        entry->tag = cost;
        enqueue(optimal, node, cost, assignment_after(optimal->assignment, from, to), (uint32_t)to);
    }
}

static void expand(Optimal *optimal, Ticket ticket, const State *state, const Stored *entry)
{
    const Course *course = optimal->kit.seeker.course;
    const Grid *grid = course->grid;
    State next;
    Bits movers, crates;
    bits_copy(movers, state->crates, grid->words);
    if (optimal->counts_moves)
        walk_measure(&optimal->walker, state->crates, entry->player, NO_CELL);
    else
        judge_movers(optimal->kit.judge, state, movers);
    EACH_DIRECTION (direction) {
        course_steps(course, state, direction, crates);
        bits_and(crates, crates, movers, grid->words);
        EACH_CELL (crate, crates, grid->words) {
            if (optimal->kit.seeker.effort->stopped) {
                heap_push(&optimal->queue, optimal->kit.seeker.pool, ticket);
                return;
            }
            const Cell to = crate + grid->step[direction];
            course_step(course, &next, state, crate, direction);
            if (judge_move(optimal->kit.judge, &next, to))
                continue;
            uint32_t cost = entry->tag + 1;
            if (optimal->counts_moves)
                cost += (uint32_t)optimal->walker.steps[crate + course->stand[direction]];
            if (bits_equal(next.crates, course->goals, grid->words))
                offer_finish(optimal, &next, ticket.node, cost);
            offer(optimal, &next, ticket.node, cost, crate, to);
        }
    }
}

static bool advance(Lane *lane)
{
    Optimal *optimal = (Optimal *)lane;
    const Seeker *seeker = &optimal->kit.seeker;
    if (optimal->queue.count == 0) {
        search_prove_dead(seeker, REASON_EXHAUSTED, NULL);
        return false;
    }
    const Ticket ticket = heap_pop(&optimal->queue);
    const Stored *entry = table_entry(optimal->table, ticket.node);
    if (ticket.detail == FINISHED) {
        search_solved_at(seeker, ticket.node);
        return false;
    }
    if (UINT32_MAX - (uint32_t)ticket.key != entry->tag)
        return true; /* a cheaper way here has been found since */

    /* It was queued on a quick estimate of its bound. */
    const int32_t bound = assignment_solve(optimal->assignment, entry->crates);
    if (bound == NO_ASSIGNMENT)
        return true;
    if (entry->tag + (uint32_t)bound > ticket.key >> 32) {
        enqueue(optimal, ticket.node, entry->tag, bound, ticket.detail);
        return true;
    }
    State state;
    search_load(seeker, ticket.node, &state);
    if (!judge_position(optimal->kit.judge, &state, (Cell)ticket.detail))
        expand(optimal, ticket, &state, entry);
    return true;
}

Lane *optimal_new(const Kit *kit, uint32_t variant)
{
    const Seeker *seeker = &kit->seeker;
    Search *search = seeker->search;
    Optimal *optimal = pool_new(seeker->pool, 1, sizeof *optimal);
    *optimal = (Optimal){.lane = {advance}, .kit = *kit, .table = &search->table};
    optimal->counts_moves = variant == METHOD_FEWEST_MOVES;
    optimal->assignment = assignment_new(seeker->pool, seeker->effort, seeker->course);
    walker_init(&optimal->walker, seeker->pool, search->grid);
    walker_init(&optimal->leaver, seeker->pool, search->grid);

    State root;
    state_set(&root, search->grid, search->root.crates, search->root.player);
    if (optimal->counts_moves)
        root.player = search->player;
    Node node;
    table_add(optimal->table, &root, NO_NODE, &node);
    enqueue(optimal, node, 0, 0, (uint32_t)NO_CELL);
    return &optimal->lane;
}
