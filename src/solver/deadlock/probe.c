/* A small, complete search over a few of the crates. */
#include "solver/deadlock/probe.h"

#include "solver/board/table.h"
#include "solver/deadlock/corral.h"
#include "solver/deadlock/freeze.h"
#include "solver/support/heap.h"

struct Probe {
    Pool *pool;
    WorkCounter *counter;
    const Course *course;
    Patterns *patterns;
    StateTable seen;
    Heap queue;
    const Word *zone;
    int32_t expanded; /* by the last run */
};

Probe *probe_new(Pool *pool, WorkCounter *counter, const Course *course, Patterns *patterns)
{
    Probe *probe = pool_new(pool, 1, sizeof *probe);
    *probe = (Probe){.pool = pool, .counter = counter, .course = course, .patterns = patterns};
    table_init(&probe->seen, pool, course->grid);
    return probe;
}

/* Whether a crate that can take one step can go straight on, and out of the zone. */
static bool slides_out(const Probe *probe, const SearchState *state, Cell crate, Move direction)
{
    const Course *course = probe->course;
    const int32_t step = course->grid->step[direction];
    const int32_t ahead = course->way == FORWARD ? step : 2 * step;
    for (crate += step; bits_has(probe->zone, crate); crate += step)
        if (!bits_has(course->can[direction], crate) || bits_has(state->crates, crate + ahead))
            return false;
    return true;
}

static void drop_leavers(const Probe *probe, SearchState *state)
{
    const Grid *grid = probe->course->grid;
    for (int32_t turn = 0, idle = 0; idle < DIRECTIONS && !probe->counter->stopped; turn++) {
        const Move direction = (Move)(turn % DIRECTIONS);
        Bits crates;
        course_steps(probe->course, state, direction, crates);
        idle++;
        EACH_CELL (crate, crates, grid->words) {
            if (slides_out(probe, state, crate, direction)) {
                state_remove(state, grid, crate);
                work_spend(probe->counter, 2 + grid->words);
                idle = 0;
            }
        }
    }
}

/* Queues a settled state if it is new. Returns whether it shows that the crates are not dead. */
static bool reach(Probe *probe, SearchState *state)
{
    const Course *course = probe->course;
    const int32_t words = course->grid->words;
    work_spend(probe->counter, 2 * flood_work(course->grid));
    work_count_position(probe->counter);
    drop_leavers(probe, state);
    if (course_done(course, state))
        return true;
    NodeId node;
    if (!table_add(&probe->seen, state, NO_NODE, &node))
        return false;
    /* Fewest crates first, then the most room to walk in, then the nearest to the goals. */
    uint64_t count = 0, distance = 0;
    EACH_CELL (crate, state->crates, words) {
        count++;
        distance += course->nearest[crate];
    }
    const uint64_t shut = (uint64_t)(course->grid->cells - bits_count(state->reach, words));
    heap_push(&probe->queue, probe->pool, (HeapItem){count << 48 | (2 * shut + distance), node, 0});
    return false;
}

static bool expand(Probe *probe, NodeId node)
{
    const Course *course = probe->course;
    const Grid *grid = course->grid;
    SearchState state, next;
    Bits movers, crates;
    table_load(&probe->seen, node, &state);
    work_spend(probe->counter, 2 * flood_work(grid));
    corral_movers(course, probe->counter, &state, false, movers);
    EACH_DIRECTION (direction) {
        course_steps(course, &state, direction, crates);
        bits_and(crates, crates, movers, grid->words);
        EACH_CELL (crate, crates, grid->words) {
            const Cell to = crate + grid->step[direction];
            course_step(course, &next, &state, crate, direction);
            work_spend(probe->counter, 4);
            if (freeze_kills(course, next.crates, to) || patterns_match(probe->patterns, &next, to))
                continue;
            state_settle_after(&next, &state, grid, crate, to);
            if (reach(probe, &next) || probe->counter->stopped)
                return true;
        }
    }
    return false;
}

ProbeResult probe_run(Probe *probe, const SearchState *state, const Word *zone, int32_t budget)
{
    table_clear(&probe->seen);
    probe->queue.count = 0;
    probe->zone = zone;
    probe->expanded = 0;
    SearchState root;
    state_set(&root, probe->course->grid, state->crates, state->player);
    bool alive = reach(probe, &root);
    while (!alive && !probe->counter->stopped && probe->queue.count > 0) {
        if (probe->expanded++ == budget)
            return PROBE_UNSURE;
        alive = expand(probe, heap_pop(&probe->queue).node);
    }
    if (probe->counter->stopped)
        return PROBE_UNSURE;
    return alive ? PROBE_ALIVE : PROBE_DEAD;
}

ProbeResult probe_learn(Probe *probe, SearchState *state, const Word *zone, int32_t budget)
{
    const ProbeResult finding = probe_run(probe, state, zone, budget);
    if (finding != PROBE_DEAD)
        return finding;
    const Grid *grid = probe->course->grid;
    /* Fewer crates leave more room, so their proof may be longer. */
    const int32_t retry = probe->expanded < budget / 2 ? 2 * probe->expanded + 20 : budget;
    drop_leavers(probe, state);
    Bits crates;
    bits_copy(crates, state->crates, grid->words);
    EACH_CELL (crate, crates, grid->words) {
        if (probe->counter->stopped)
            break;
        if (!bits_has(state->crates, crate))
            continue;
        SearchState fewer;
        state_set(&fewer, grid, state->crates, state->player);
        state_remove(&fewer, grid, crate);
        if (probe_run(probe, &fewer, zone, retry) == PROBE_DEAD) {
            drop_leavers(probe, &fewer);
            state_set(state, grid, fewer.crates, fewer.player);
        }
    }
    if (bits_first(state->crates, grid->words) != NO_CELL)
        patterns_add(probe->patterns, state);
    return PROBE_DEAD;
}
