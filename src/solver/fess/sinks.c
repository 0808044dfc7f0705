/* Sinks, for the planner. */
#include "solver/fess/sinks.h"

#include "solver/deadlock/matching.h"

static void walk_from_nest(Sinks *sinks, const Word *nest)
{
    const Course *course = sinks->course;
    const Grid *grid = course->grid;
    Bits near, wider;
    bits_and(near, nest, course->floor, grid->words);
    for (int32_t steps = 1;; steps++) {
        grid_widen(grid, wider, near);
        EACH_WORD (i, grid->words)
            wider[i] &= course->floor[i] & ~near[i];
        if (bits_first(wider, grid->words) == NO_CELL)
            return;
        bits_or(near, near, wider, grid->words);
        EACH_CELL (cell, wider, grid->words) {
            sinks->walk[cell] = steps;
            if (steps >= sinks->planning->clearance && bits_has(course->goals, cell))
                bits_add(sinks->cells, cell);
        }
    }
}

void sinks_init(Sinks *sinks, const Seeker *seeker, const Planning *planning, const Word *nest)
{
    const Course *course = seeker->course;
    const Grid *grid = course->grid;
    *sinks = (Sinks){.course = course, .effort = seeker->effort, .planning = planning};
    sinks->cells = grid_new_bits(seeker->pool, grid);
    sinks->walk = pool_new(seeker->pool, (size_t)grid->cells, sizeof *sinks->walk);
    sinks->reaches = pool_new(seeker->pool, (size_t)grid->cells, sizeof *sinks->reaches);
    walk_from_nest(sinks, nest);
    Lone *lone = lone_new(seeker->pool, grid, course->way);
    lone_set_floor(lone, course->floor);
    lone_reach_goals(lone, course->goals, sinks->reaches);
    effort_spend(seeker->effort, 10 * grid->cells);
}

/* Whether the other crates could still share out the other starts. */
static bool leaves_enough(const Sinks *sinks, const State *state, const Word *starts,
                          const Haul *haul)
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
        spare |= (Word)(bits_has(starts, start) && start != haul->to) << count++;
    count = 0;
    bits_and(cells, state->crates, course->floor, words);
    EACH_CELL (crate, cells, words)
        if (crate != haul->from)
            masks[count++] = sinks->reaches[crate] & spare;
    effort_spend(sinks->effort, 5 + count);
    return matching_shortfall(masks, count) == 0;
}

/* How hard a crate is to get out, given its shortest haul to a sink. One that stands on a start
 * already goes last. */
static int32_t hardship(const Sinks *sinks, const Word *starts, const Haul *haul)
{
    enum { LAST = 1000 };
    const Planning *planning = sinks->planning;
    return (planning->by_haul ? haul->steps : sinks->course->nearest[haul->from]) +
           tactics_noise(planning->seed, haul->from, planning->jitter) +
           (bits_has(starts, haul->from) ? LAST : 0);
}

const Haul *sinks_choose(const Sinks *sinks, const State *state, const Word *starts, Hauls hauls)
{
    const Haul *best = NULL;
    int64_t least = INT64_MAX, crate_key = 0;
    Cell crate = NO_CELL;
    for (int32_t i = 0; i < hauls.count; i++) {
        const Haul *haul = &hauls.items[i];
        if (!bits_has(sinks->cells, haul->to) || !bits_has(starts, haul->to))
            continue;
        if (haul->from != crate)
            crate_key = (int64_t)hardship(sinks, starts, haul) << 32;
        crate = haul->from;
        const int32_t walk = sinks->walk[haul->to];
        const int64_t key = crate_key + (sinks->planning->near_sinks ? walk : -walk);
        if (key < least && leaves_enough(sinks, state, starts, haul)) {
            least = key;
            best = haul;
        }
    }
    return best;
}
