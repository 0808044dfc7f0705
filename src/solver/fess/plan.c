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
 * and a cell is out of plan if a crate there can then reach none of the cells still to be filled.
 */
static void find_out_of_plan(Plan *plan, WorkCounter *counter, const Course *course,
                             PushDistances *distances)
{
    const Grid *grid = plan->grid;
    const int32_t words = grid->words, last = plan->stages - 1;
    Bits staying, wanted, floor, next;
    bits_copy(staying, plan_placed(plan, last), words);
    bits_copy(wanted, plan->resting, words);
    for (int32_t stage = last - 1; stage >= 0 && !counter->stopped; stage--) {
        const Word *placed = plan_placed(plan, stage);
        bits_and(staying, staying, placed, words);
        bits_minus(next, plan_placed(plan, stage + 1), placed, words);
        bits_or(wanted, wanted, next, words);
        bits_minus(floor, course->floor, staying, words);
        distances_set_floor(distances, floor);
        memcpy(plan_to_next(plan, stage), distances_measure(distances, next),
               (size_t)grid->cells * sizeof(Distance));
        const Distance *steps = distances_measure(distances, wanted);
        EACH_CELL (cell, course->live, words)
            if (stage > 0 && steps[cell] == FAR && !bits_has(placed, cell))
                bits_add(plan_out_of_plan(plan, stage), cell);
        work_spend(counter, 6 * grid->cells);
    }
}

void plan_finish(Plan *plan, Pool *pool, WorkCounter *counter, const Course *course,
                 PushDistances *distances)
{
    const int32_t words = plan->grid->words, last = plan->stages - 1;
    const size_t cells = (size_t)plan->grid->cells, stages = (size_t)plan->stages;
    plan->out_of_plan = pool_new(pool, (stages + 1) * (size_t)words, sizeof(Word));
    plan->urgency = pool_new(pool, cells, sizeof *plan->urgency);
    plan->to_next = pool_new(pool, cells * stages, sizeof(Distance));
    bits_minus(plan->resting, course->goals, plan_placed(plan, last), words);
    find_out_of_plan(plan, counter, course, distances);
    for (int32_t stage = 1; stage < last; stage++)
        if (!bits_within(plan_out_of_plan(plan, stage), plan_out_of_plan(plan, stage - 1), words))
            EACH_CELL (cell, plan_out_of_plan(plan, stage), words)
                if (plan->urgency[cell] < UINT8_MAX)
                    plan->urgency[cell]++;
}

/* How far along its plan a position is. */

void plan_stages_init(Stages *stages, const Plan *plan, int32_t fault_cost, WorkCounter *counter)
{
    stages->plan = plan;
    stages->counter = counter;
    stages->fault_cost = fault_cost;
}

/* What a crate on a cell adds to a stage's score. */
static inline int32_t worth(const Stages *stages, int32_t stage, Cell cell)
{
    if (bits_has(plan_placed(stages->plan, stage), cell))
        return stages->fault_cost;
    return bits_has(plan_out_of_plan(stages->plan, stage), cell) ? -stages->fault_cost : 0;
}

StageScore plan_stages_score(Stages *stages, const Word *crates)
{
    const Plan *plan = stages->plan;
    const int32_t words = plan->grid->words;
    StageScore best = {0, 0};
    for (int32_t stage = 0; stage < plan->stages; stage++) {
        const Word *placed = plan_placed(plan, stage), *out_of_plan = plan_out_of_plan(plan, stage);
        int32_t faults = 0;
        EACH_WORD (i, words)
            faults += word_count((placed[i] & ~crates[i]) | (out_of_plan[i] & crates[i]));
        stages->scores[stage] = stage - stages->fault_cost * faults;
        if (stages->scores[stage] >= best.score)
            best = (StageScore){stage, stages->scores[stage]};
    }
    work_spend(stages->counter, plan->stages * words / 3);
    return best;
}

StageScore plan_stages_lift(Stages *stages, Cell crate)
{
    const int32_t count = stages->plan->stages;
    StageScore best = {0, 0};
    for (int32_t stage = 0; stage < count; stage++) {
        stages->lifted_scores[stage] = stages->scores[stage] - worth(stages, stage, crate);
        if (stages->lifted_scores[stage] >= best.score)
            best = (StageScore){stage, stages->lifted_scores[stage]};
    }
    stages->rival_count = 0;
    for (int32_t stage = best.stage + 1; stage < count; stage++)
        if (stages->lifted_scores[stage] + stages->fault_cost >= best.score)
            stages->rivals[stages->rival_count++] = stage;
    work_spend(stages->counter, count / 2);
    return stages->lifted = best;
}

static inline StageScore try_stage(const Stages *stages, int32_t stage, Cell cell)
{
    return (StageScore){stage, stages->lifted_scores[stage] + worth(stages, stage, cell)};
}

StageScore plan_stages_drop(const Stages *stages, Cell cell)
{
    StageScore best = try_stage(stages, stages->lifted.stage, cell);
    /* The crate spoils this stage. An earlier one scores its own number at most. */
    if (best.score < stages->lifted.score) {
        for (int32_t stage = best.stage - 1; stage >= 0 && stage > best.score; stage--) {
            const StageScore earlier = try_stage(stages, stage, cell);
            best = earlier.score > best.score ? earlier : best;
        }
    }
    if (bits_has(stages->plan->ever, cell)) {
        for (int32_t i = 0; i < stages->rival_count; i++) {
            const StageScore later = try_stage(stages, stages->rivals[i], cell);
            best = later.score >= best.score ? later : best;
        }
    }
    return best;
}
