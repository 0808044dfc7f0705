/* How far along its plan a position is. */
#include "solver/fess/stages.h"

void stages_init(Stages *stages, const Plan *plan, const Packing *packing, Effort *effort)
{
    stages->plan = plan;
    stages->effort = effort;
    stages->lack_cost = packing->fault_cost;
    stages->doom_cost = packing->minds_doom ? packing->fault_cost : 0;
}

/* What a crate on a cell adds to a stage's score. */
static inline int32_t worth(const Stages *stages, int32_t stage, Cell cell)
{
    if (bits_has(plan_placed(stages->plan, stage), cell))
        return stages->lack_cost;
    return bits_has(plan_doomed(stages->plan, stage), cell) ? -stages->doom_cost : 0;
}

Standing stages_score(Stages *stages, const Word *crates)
{
    const Plan *plan = stages->plan;
    const int32_t words = plan->grid->words;
    const Word minded = stages->doom_cost > 0 ? ~(Word)0 : 0;
    Standing best = {0, 0};
    for (int32_t stage = 0; stage < plan->stages; stage++) {
        const Word *placed = plan_placed(plan, stage), *doomed = plan_doomed(plan, stage);
        int32_t faults = 0;
        EACH_WORD (i, words)
            faults += word_count((placed[i] & ~crates[i]) | (doomed[i] & crates[i] & minded));
        stages->scores[stage] = stage - stages->lack_cost * faults;
        if (stages->scores[stage] >= best.score)
            best = (Standing){stage, stages->scores[stage]};
    }
    effort_spend(stages->effort, plan->stages * words / 3);
    return best;
}

Standing stages_lift(Stages *stages, Cell crate)
{
    const int32_t count = stages->plan->stages;
    Standing best = {0, 0};
    for (int32_t stage = 0; stage < count; stage++) {
        stages->lifted_scores[stage] = stages->scores[stage] - worth(stages, stage, crate);
        if (stages->lifted_scores[stage] >= best.score)
            best = (Standing){stage, stages->lifted_scores[stage]};
    }
    stages->rival_count = 0;
    for (int32_t stage = best.stage + 1; stage < count; stage++)
        if (stages->lifted_scores[stage] + stages->lack_cost >= best.score)
            stages->rivals[stages->rival_count++] = stage;
    effort_spend(stages->effort, count / 2);
    return stages->lifted = best;
}

static inline Standing try_stage(const Stages *stages, int32_t stage, Cell cell)
{
    return (Standing){stage, stages->lifted_scores[stage] + worth(stages, stage, cell)};
}

Standing stages_drop(const Stages *stages, Cell cell)
{
    Standing best = try_stage(stages, stages->lifted.stage, cell);
    /* The crate spoils this stage. An earlier one scores its own number at most. */
    if (best.score < stages->lifted.score) {
        for (int32_t stage = best.stage - 1; stage >= 0 && stage > best.score; stage--) {
            const Standing earlier = try_stage(stages, stage, cell);
            best = earlier.score > best.score ? earlier : best;
        }
    }
    if (bits_has(stages->plan->ever, cell)) {
        for (int32_t i = 0; i < stages->rival_count; i++) {
            const Standing later = try_stage(stages, stages->rivals[i], cell);
            best = later.score >= best.score ? later : best;
        }
    }
    return best;
}
