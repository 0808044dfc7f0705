/* Complete searches by single steps. */
#include "solver/sweep.h"

#include "solver/assignment.h"
#include "solver/heap.h"

typedef struct {
    Lane lane;
    Kit kit;
    SweepOrder order;
    Trail trail;
    Heap queue;
    uint32_t queued;
    Assignment *assignment;
    Word *novel; /* for each value of the bound, the cells that crates have been seen on */
} Sweep;

enum { NOVEL_BOUNDS = 512 };

static uint64_t rank(Sweep *sweep, const State *state, Cell from, Cell to)
{
    const uint32_t age = sweep->queued++;
    if (sweep->order == SWEEP_BREADTH || from == NO_CELL)
        return age;
    const int32_t words = sweep->kit.seeker.course->grid->words;
    const int32_t bound = assignment_after(sweep->assignment, from, to);
    Word *seen = sweep->novel + bound % NOVEL_BOUNDS * words;
    const bool stale = bits_within(state->crates, seen, words);
    bits_or(seen, seen, state->crates, words);
    return (uint64_t)stale << 60 | (uint64_t)bound << 32 | (UINT32_MAX - age);
}

static void enqueue(Sweep *sweep, const State *state, Node parent, Cell from, Cell to)
{
    const Seeker *seeker = &sweep->kit.seeker;
    Node node;
    if (search_visit(seeker, &sweep->trail, state, parent, &node))
        heap_push(&sweep->queue, seeker->pool,
                  (Ticket){rank(sweep, state, from, to), node, (uint32_t)to});
}

static void expand(Sweep *sweep, Ticket ticket)
{
    const Seeker *seeker = &sweep->kit.seeker;
    const Course *course = seeker->course;
    const Grid *grid = course->grid;
    State state, next;
    Bits movers, crates;
    search_load(seeker, ticket.node, &state);
    if (judge_position(sweep->kit.judge, &state, (Cell)ticket.detail) ||
        (sweep->assignment && assignment_solve(sweep->assignment, state.crates) == NO_ASSIGNMENT))
        return;
    judge_movers(sweep->kit.judge, &state, movers);
    EACH_DIRECTION (direction) {
        course_steps(course, &state, direction, crates);
        bits_and(crates, crates, movers, grid->words);
        EACH_CELL (crate, crates, grid->words) {
            if (seeker->effort->stopped) {
                heap_push(&sweep->queue, seeker->pool, ticket);
                return;
            }
            const Cell to = crate + grid->step[direction];
            course_step(course, &next, &state, crate, direction);
            if (judge_move(sweep->kit.judge, &next, to))
                continue;
            state_settle(&next, grid);
            effort_spend(seeker->effort, flood_work(grid));
            enqueue(sweep, &next, ticket.node, crate, to);
        }
    }
}

static bool advance(Lane *lane)
{
    Sweep *sweep = (Sweep *)lane;
    if (sweep->queue.count == 0) {
        search_prove_dead(&sweep->kit.seeker, REASON_EXHAUSTED, NULL);
        return false;
    }
    expand(sweep, heap_pop(&sweep->queue));
    return true;
}

static void start_from(void *sweep, State *state)
{
    enqueue(sweep, state, NO_NODE, NO_CELL, NO_CELL);
}

Lane *sweep_new(const Kit *kit, uint32_t variant)
{
    const Seeker *seeker = &kit->seeker;
    Sweep *sweep = pool_new(seeker->pool, 1, sizeof *sweep);
    *sweep = (Sweep){.lane = {advance}, .kit = *kit, .order = (SweepOrder)variant};
    if (sweep->order != SWEEP_BREADTH) {
        sweep->assignment = assignment_new(seeker->pool, seeker->effort, seeker->course);
        sweep->novel = pool_new(seeker->pool, NOVEL_BOUNDS * (size_t)seeker->course->grid->words,
                                sizeof(Word));
    }
    search_each_start(seeker, start_from, sweep);
    return &sweep->lane;
}
