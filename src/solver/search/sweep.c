/* Complete searches by single steps. */
#include "solver/search/sweep.h"

#include "solver/search/assignment.h"
#include "solver/search/novelty.h"
#include "solver/support/heap.h"

/* A ticket's detail is the cell that a crate has just come to, plus one. */
typedef struct {
    Lane lane;
    Kit kit;
    SweepOrder order;
    Trail trail;
    Heap queue;
    uint32_t queued;
    Assignment *assignment;
    Novelty *novelty;
} Sweep;

enum { MAX_ROOMS = 7 };

/* The regions of floor that the player is shut out of. */
static int32_t count_rooms(const Grid *grid, const State *state)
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
static int32_t count_stuck(const Course *course, const State *state)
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
static int32_t estimate(Sweep *sweep, const State *state, Cell from, Cell to)
{
    enum { PLATEAU_HEIGHT = 4 };
    const Course *course = sweep->kit.seeker.course;
    const int32_t bound = assignment_after(sweep->assignment, from, to);
    const int32_t rooms = count_rooms(course->grid, state);
    const int32_t homeless =
        course->goal_count - bits_count_common(state->crates, course->goals, course->grid->words);
    const int32_t plateau = bound / PLATEAU_HEIGHT * (MAX_ROOMS + 1) + rooms;
    const int32_t staleness =
        novelty_staleness(sweep->novelty, (uint32_t)plateau, state->crates, from, to);
    effort_spend(sweep->kit.seeker.effort, 6 + course->goal_count / 3);
    return bound + rooms + 2 * homeless + count_stuck(course, state) + 3 * staleness;
}

/* Of equals, the oldest goes first. */
static void enqueue(Sweep *sweep, const State *state, Node parent, Cell from, Cell to)
{
    const Seeker *seeker = &sweep->kit.seeker;
    Node node;
    if (!search_visit(seeker, &sweep->trail, state, parent, &node))
        return;
    uint64_t key = sweep->queued++;
    if (sweep->order != SWEEP_BREADTH && parent != NO_NODE)
        key |= (uint64_t)estimate(sweep, state, from, to) << 32;
    heap_push(&sweep->queue, seeker->pool, (Ticket){key, node, (uint32_t)(to + 1)});
}

static void expand(Sweep *sweep, Ticket ticket)
{
    const Seeker *seeker = &sweep->kit.seeker;
    const Course *course = seeker->course;
    const Grid *grid = course->grid;
    State state, next;
    Bits movers, crates;
    search_load(seeker, ticket.node, &state);
    if (judge_position(sweep->kit.judge, &state, (Cell)ticket.detail - 1) ||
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
            state_settle_after(&next, &state, grid, crate, to);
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
        sweep->novelty = novelty_new(seeker->pool, seeker->course->grid);
    }
    search_each_start(seeker, start_from, sweep);
    return &sweep->lane;
}
