/* Sub-levels, each solved by a team of its own. */
#include "solver/team/sublevel.h"

#include "solver/solution/push_list.h"
#include "solver/team/team.h"

/* The grid of a forward sub-level, or NULL if its walls part the player from some of the work. */
static Grid *cut_out(Pool *pool, const Grid *whole, const SearchState *from, const SearchState *to,
                     const Word *loose)
{
    const int32_t words = whole->words;
    Bits open, needed;
    EACH_WORD (i, words) {
        open[i] = whole->floor[i] & ~(from->crates[i] & to->crates[i] & ~loose[i]);
        needed[i] = from->crates[i] ^ to->crates[i];
    }
    if (to->player != NO_CELL)
        bits_add(needed, to->player);
    Grid *grid = pool_new(pool, 1, sizeof *grid);
    *grid = *whole;
    grid->floor = grid_new_bits(pool, whole);
    flood(whole, grid->floor, open, from->player);
    grid->targets = grid_new_bits(pool, whole);
    bits_and(grid->targets, to->crates, grid->floor, words);
    grid->exit = to->player;
    return bits_within(needed, grid->floor, words) && bits_count(grid->targets, words) > 0 ? grid
                                                                                           : NULL;
}

/* Pulls from one position to another are the pushes from the other to the one, undone. */
PushList sublevel_solve(const SearchContext *context, const Sublevel *sublevel)
{
    const bool forward = context->course->way == FORWARD;
    const SearchState *from = forward ? sublevel->from : sublevel->to;
    const SearchState *to = forward ? sublevel->to : sublevel->from;
    Pool *pool = context->pool;
    WorkCounter *counter = context->counter;
    PushList steps = {0};
    work_spend(counter, 4 * flood_work(context->course->grid));
    const Grid *grid = cut_out(pool, context->course->grid, from, to, sublevel->loose);
    if (!grid || counter->stopped)
        return steps;

    Bits crates;
    bits_and(crates, from->crates, grid->floor, grid->words);
    SearchContext inner = {.search = search_new(pool, pool, grid, crates, from->player),
                           .course =
                               course_new(pool, grid, FORWARD, grid->targets, NULL, grid->exit),
                           .pool = pool,
                           .counter = counter};
    inner.search->seed = sublevel->seed;
    inner.deadlocks = deadlock_new(pool, counter, inner.course, RULE_ALL);
    work_spend(counter, course_work(inner.course) + 10 * grid->cells);

    Team team;
    const Portfolio portfolio =
        portfolio_for(METHOD_FASTEST, portfolio_task_kind(inner.course, crates));
    team_init(&team, &inner, &portfolio);
    team_run(&team, counter->work + sublevel->work);
    work_resume(counter);
    if (inner.search->verdict == VERDICT_SOLVABLE)
        steps = push_list_trace(&inner);
    if (!forward)
        push_list_reverse(&steps, grid);
    return steps;
}
