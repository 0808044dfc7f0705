/* Sinks, for the planner. */
#include "solver/fess/sinks.h"

#include "solver/deadlock/matching.h"

static void walk_from_packed(Sinks *sinks, const Word *packed)
{
    const Course *course = sinks->course;
    const Grid *grid = course->grid;
    Bits near, wider;
    bits_and(near, packed, course->floor, grid->words);
    for (int32_t steps = 1;; steps++) {
        grid_widen(grid, wider, near);
        EACH_WORD (i, grid->words)
            wider[i] &= course->floor[i] & ~near[i];
        if (bits_first(wider, grid->words) == NO_CELL)
            return;
        bits_or(near, near, wider, grid->words);
        EACH_CELL (cell, wider, grid->words) {
            sinks->walk[cell] = steps;
            if (steps >= sinks->planning->clearance &&
                (sinks->planning->sinks_anywhere || bits_has(course->goals, cell)))
                bits_add(sinks->cells, cell);
        }
    }
}

void sinks_init(Sinks *sinks, const SearchContext *context, const PlannerParams *planning,
                const Word *packed)
{
    const Course *course = context->course;
    const Grid *grid = course->grid;
    *sinks = (Sinks){.course = course, .counter = context->counter, .planning = planning};
    sinks->cells = grid_new_bits(context->pool, grid);
    sinks->walk = pool_new(context->pool, (size_t)grid->cells, sizeof *sinks->walk);
    sinks->reaches = pool_new(context->pool, (size_t)grid->cells, sizeof *sinks->reaches);
    walk_from_packed(sinks, packed);
    PushDistances *distances = distances_new(context->pool, grid, course->way);
    distances_set_floor(distances, course->floor);
    distances_reach_goals(distances, course->goals, sinks->reaches);
    work_spend(context->counter, 10 * grid->cells);
}

/* Whether the other crates could still share out the other starts. */
static bool leaves_enough(const Sinks *sinks, const SearchState *state, const Word *starts,
                          const MacroMove *macro)
{
    const Course *course = sinks->course;
    const int32_t words = course->grid->words;
    Bits cells;
    bits_and(cells, course->goals, course->floor, words);
    if (bits_count(cells, words) > 64)
        return true;
    Word spare = 0, masks[64];
    int32_t count = 0;
    EACH_CELL (start, cells, words)
        spare |= (Word)(bits_has(starts, start) && start != macro->to) << count++;
    count = 0;
    bits_and(cells, state->crates, course->floor, words);
    EACH_CELL (crate, cells, words)
        if (crate != macro->from)
            masks[count++] = sinks->reaches[crate] & spare;
    work_spend(sinks->counter, 5 + count);
    return matching_shortfall(masks, count) == 0;
}

/* How hard a crate is to get out, given its shortest macro move to a sink. One that stands on a
 * start already goes last. */
static int32_t difficulty(const Sinks *sinks, const Word *starts, const MacroMove *macro)
{
    enum { LAST = 1000 };
    const PlannerParams *planning = sinks->planning;
    return (planning->by_macro ? macro->steps : sinks->course->nearest[macro->from]) +
           tactics_noise(planning->seed, macro->from, planning->jitter) +
           (bits_has(starts, macro->from) ? LAST : 0);
}

const MacroMove *sinks_choose(const Sinks *sinks, const SearchState *state, const Word *starts,
                              MacroList macros)
{
    const bool anywhere = sinks->planning->sinks_anywhere;
    const MacroMove *best = NULL;
    int64_t least = INT64_MAX, crate_key = 0;
    Cell crate = NO_CELL;
    for (int32_t i = 0; i < macros.count; i++) {
        const MacroMove *macro = &macros.items[i];
        if (!bits_has(sinks->cells, macro->to) || !(anywhere || bits_has(starts, macro->to)))
            continue;
        if (macro->from != crate)
            crate_key = (int64_t)difficulty(sinks, starts, macro) << 32;
        crate = macro->from;
        const int32_t walk = sinks->walk[macro->to];
        const int64_t key = crate_key + (sinks->planning->near_sinks ? walk : -walk);
        if (key < least && (anywhere || leaves_enough(sinks, state, starts, macro))) {
            least = key;
            best = macro;
        }
    }
    return best;
}

static Cell easiest_crate(const Sinks *sinks, const Word *crates, const Word *starts)
{
    Cell easiest = NO_CELL;
    int32_t least = INT32_MAX;
    EACH_CELL (crate, crates, sinks->course->grid->words) {
        const MacroMove guess = {.from = crate, .steps = sinks->course->nearest[crate]};
        const int32_t key = difficulty(sinks, starts, &guess);
        work_spend(sinks->counter, 1);
        if (key < least) {
            least = key;
            easiest = crate;
        }
    }
    return easiest;
}

const MacroMove *sinks_find(const Sinks *sinks, MacroGen *generator, const SearchState *state,
                            const Word *starts)
{
    Bits ready;
    course_ready(sinks->course, state, ready);
    const MacroMove *out = NULL;
    for (Cell crate; !out && (crate = easiest_crate(sinks, ready, starts)) != NO_CELL;) {
        out = sinks_choose(sinks, state, starts, macro_list_one(generator, state, crate));
        bits_remove(ready, crate);
    }
    return out;
}
