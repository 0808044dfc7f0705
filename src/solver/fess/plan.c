/* A packing plan, and the floor that each of its stages shuts off. */
#include "solver/fess/plan.h"

#include <string.h>

Plan *plan_new(Pool *pool, const Grid *grid)
{
    Plan *plan = pool_new(pool, 1, sizeof *plan);
    *plan = (Plan){.grid = grid, .stages = 1};
    plan->placed = pool_new(pool, MAX_STAGES * (size_t)grid->words, sizeof(Word));
    plan->ever = grid_new_bits(pool, grid);
    plan->resting = grid_new_bits(pool, grid);
    return plan;
}

void plan_step(Plan *plan, Cell from, Cell to)
{
    if (plan->stages == MAX_STAGES || from == to)
        return;
    Word *placed = plan_placed(plan, plan->stages);
    bits_copy(placed, plan_placed(plan, plan->stages - 1), plan->grid->words);
    if (from != NO_CELL)
        bits_remove(placed, from);
    bits_add(placed, to);
    bits_add(plan->ever, to);
    plan->stages++;
}

/* Works back from the last stage. Crates that stay where they are from a stage on count as walls,
 * and a cell is doomed if a crate there can then reach none of the cells still to be filled. */
static void find_doom(Plan *plan, Effort *effort, const Course *course, Lone *lone)
{
    const Grid *grid = plan->grid;
    const int32_t words = grid->words, last = plan->stages - 1;
    Bits staying, wanted, floor, next;
    bits_copy(staying, plan_placed(plan, last), words);
    bits_copy(wanted, plan->resting, words);
    for (int32_t stage = last - 1; stage >= 0 && !effort->stopped; stage--) {
        const Word *placed = plan_placed(plan, stage);
        bits_and(staying, staying, placed, words);
        bits_minus(next, plan_placed(plan, stage + 1), placed, words);
        bits_or(wanted, wanted, next, words);
        bits_minus(floor, course->floor, staying, words);
        lone_set_floor(lone, floor);
        memcpy(plan_to_next(plan, stage), lone_measure(lone, next),
               (size_t)grid->cells * sizeof(Distance));
        const Distance *steps = lone_measure(lone, wanted);
        EACH_CELL (cell, course->live, words)
            if (stage > 0 && steps[cell] == FAR && !bits_has(placed, cell))
                bits_add(plan_doomed(plan, stage), cell);
        effort_spend(effort, 6 * grid->cells);
    }
}

void plan_finish(Plan *plan, Pool *pool, Effort *effort, const Course *course, Lone *lone)
{
    const int32_t words = plan->grid->words, last = plan->stages - 1;
    const size_t cells = (size_t)plan->grid->cells, stages = (size_t)plan->stages;
    plan->doomed = pool_new(pool, (stages + 1) * (size_t)words, sizeof(Word));
    plan->urgency = pool_new(pool, cells, sizeof *plan->urgency);
    plan->to_next = pool_new(pool, cells * stages, sizeof(Distance));
    bits_minus(plan->resting, course->goals, plan_placed(plan, last), words);
    find_doom(plan, effort, course, lone);
    for (int32_t stage = 1; stage < last; stage++)
        if (!bits_within(plan_doomed(plan, stage), plan_doomed(plan, stage - 1), words))
            EACH_CELL (cell, plan_doomed(plan, stage), words)
                if (plan->urgency[cell] < UINT8_MAX)
                    plan->urgency[cell]++;
}
