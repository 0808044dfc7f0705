/* Rates positions and macro moves. A macro move's features are those of the position with its crate
 * lifted, plus what the crate adds where it ends. */
#include "solver/fess/evaluator.h"

#include <string.h>

#include "solver/fess/plan.h"

struct Evaluator {
    const Course *course;
    WorkCounter *counter;
    const Plan *plan;
    const RatingScale *scale;
    const Hotspots *hotspots;
    int32_t *ties; /* for each cell, what a crate there adds to FEATURE_TIE */
    Word *zones;   /* for each stage, where a crate counts for FEATURE_OUT_OF_PLAN */
    Stages stages;
    int32_t stage, features[FEATURES]; /* of the position last rated */
};

static inline Word *zone_at(const Evaluator *evaluator, int32_t stage)
{
    return evaluator->zones + stage * evaluator->plan->grid->words;
}

/* A stage's zone is the floor that the next stage shuts off. A tidy search looks further ahead,
 * though not into the last stages, which shut off nearly everything. It also counts a crate on a
 * goal whose turn has not come, since that is often in the way. */
static void find_zones(Evaluator *evaluator, bool tidy)
{
    enum { LOOKAHEAD = 6, LAST_STAGES = 3 };
    const Plan *plan = evaluator->plan;
    const int32_t last = plan->stages - 1;
    for (int32_t stage = 0; stage <= last; stage++) {
        int32_t ahead = stage + 1;
        while (tidy && ahead < stage + LOOKAHEAD && ahead < last - LAST_STAGES)
            ahead++;
        EACH_WORD (i, plan->grid->words) {
            const Word unfilled = plan_placed(plan, last)[i] & ~plan_placed(plan, stage)[i];
            zone_at(evaluator, stage)[i] = plan_out_of_plan(plan, ahead)[i] | (tidy ? unfilled : 0);
        }
    }
}

Evaluator *evaluator_new(const SearchContext *context, const Plan *plan,
                         const PackerParams *packing, const Hotspots *hotspots)
{
    const Course *course = context->course;
    Evaluator *evaluator = pool_new(context->pool, 1, sizeof *evaluator);
    evaluator->course = course;
    evaluator->counter = context->counter;
    evaluator->plan = plan;
    evaluator->scale = &packing->params.scale;
    evaluator->hotspots = hotspots;
    plan_stages_init(&evaluator->stages, plan, packing->fault_cost, context->counter);
    evaluator->ties = pool_new(context->pool, (size_t)course->grid->cells, sizeof(int32_t));
    EACH_CELL (cell, course->live, course->grid->words)
        evaluator->ties[cell] = packing->urgency * plan->urgency[cell] +
                                packing->distance * course->nearest[cell] +
                                tactics_noise(packing->seed, cell, packing->noise);
    evaluator->zones =
        pool_new(context->pool, (size_t)plan->stages * (size_t)course->grid->words, sizeof(Word));
    find_zones(evaluator, packing->tidy);
    return evaluator;
}

/* The steps that would take a crate to where the plan wants one next. FAR if the plan needs it
 * where it is. */
static inline int32_t approach(const Plan *plan, int32_t stage, Cell crate)
{
    return bits_has(plan_placed(plan, stage), crate) ? FAR : plan_to_next(plan, stage)[crate];
}

/* Sets the features that depend on the stage. */
static void measure_stage(const Evaluator *evaluator, const Word *crates, int32_t stage,
                          int32_t *features)
{
    const Plan *plan = evaluator->plan;
    features[FEATURE_OUT_OF_PLAN] =
        bits_count_common(zone_at(evaluator, stage), crates, plan->grid->words);
    features[FEATURE_APPROACH] = FAR;
    if (evaluator->scale->most[FEATURE_APPROACH] == 0)
        return;
    EACH_CELL (crate, crates, plan->grid->words)
        if (approach(plan, stage, crate) < features[FEATURE_APPROACH])
            features[FEATURE_APPROACH] = approach(plan, stage, crate);
}

/* Adds what one crate counts for at any stage, or takes it away if `sign` is -1. */
static inline void count_crate(const Evaluator *evaluator, const Word *others, Cell crate,
                               int32_t sign, int32_t *features)
{
    features[FEATURE_LEFT] -= sign * bits_has(evaluator->plan->resting, crate);
    if (evaluator->scale->most[FEATURE_HOTSPOTS] > 0)
        features[FEATURE_HOTSPOTS] += sign * hotspots_at(evaluator->hotspots, others, crate);
    features[FEATURE_OFF_GOAL] += sign * !bits_has(evaluator->course->goals, crate);
    features[FEATURE_TIE] += sign * evaluator->ties[crate];
}

/* Makes the rating. The stage's score comes off the work left, and a large count of hotspots is
 * scaled down to fit its few bits. */
static inline Rating finish(const Evaluator *evaluator, int32_t *features, StageScore standing)
{
    enum { EXACT_HOTSPOTS = 32, SQUEEZE = 8 };
    features[FEATURE_LEFT] -= standing.score;
    if (features[FEATURE_HOTSPOTS] > EXACT_HOTSPOTS)
        features[FEATURE_HOTSPOTS] =
            EXACT_HOTSPOTS + (features[FEATURE_HOTSPOTS] - EXACT_HOTSPOTS) / SQUEEZE;
    return scale_rate(evaluator->scale, features);
}

Rating evaluator_rate(Evaluator *evaluator, const SearchState *state, Connectivity connectivity)
{
    const Plan *plan = evaluator->plan;
    const int32_t words = plan->grid->words;
    int32_t features[FEATURES] = {
        [FEATURE_LEFT] = plan->stages - 1 + bits_count(plan->resting, words),
        [FEATURE_CONNECTIVITY] = connectivity.regions,
        [FEATURE_ROOM_CONNECTIVITY] = connectivity.cuts,
        [FEATURE_TIE] = TIE_MIDDLE,
    };
    EACH_CELL (crate, state->crates, words)
        count_crate(evaluator, state->crates, crate, 1, features);
    features[FEATURE_HOTSPOTS] /= 2; /* each pair was counted from both ends */
    const StageScore standing = plan_stages_score(&evaluator->stages, state->crates);
    measure_stage(evaluator, state->crates, standing.stage, features);
    evaluator->stage = standing.stage;
    memcpy(evaluator->features, features, sizeof features);
    return finish(evaluator, features, standing);
}

/* Rates the macro moves of one crate, from `macro` on. Returns the first of the next crate's. */
static MacroMove *rate_crate(Evaluator *evaluator, const SearchState *state, MacroMove *macro,
                             const MacroMove *end)
{
    const Plan *plan = evaluator->plan;
    const Cell crate = macro->from;
    Bits others;
    bits_copy(others, state->crates, plan->grid->words);
    bits_remove(others, crate);
    int32_t lifted[FEATURES];
    memcpy(lifted, evaluator->features, sizeof lifted);
    count_crate(evaluator, others, crate, -1, lifted);
    const int32_t stage = plan_stages_lift(&evaluator->stages, crate).stage;
    measure_stage(evaluator, others, stage, lifted);

    for (; macro < end && macro->from == crate; macro++) {
        int32_t features[FEATURES];
        memcpy(features, lifted, sizeof features);
        const StageScore standing = plan_stages_drop(&evaluator->stages, macro->to);
        if (standing.stage != stage)
            measure_stage(evaluator, others, standing.stage, features);
        count_crate(evaluator, others, macro->to, 1, features);
        features[FEATURE_CONNECTIVITY] += macro->regions;
        features[FEATURE_ROOM_CONNECTIVITY] += macro->cuts;
        features[FEATURE_OUT_OF_PLAN] += bits_has(zone_at(evaluator, standing.stage), macro->to);
        if (approach(plan, standing.stage, macro->to) < features[FEATURE_APPROACH])
            features[FEATURE_APPROACH] = approach(plan, standing.stage, macro->to);
        macro->rating = finish(evaluator, features, standing);
    }
    return macro;
}

void evaluator_rate_macros(Evaluator *evaluator, const SearchState *state, MacroList macros)
{
    for (int32_t i = 0; i < macros.count;)
        i = (int32_t)(rate_crate(evaluator, state, macros.items + i, macros.items + macros.count) -
                      macros.items);
    work_spend(evaluator->counter, macros.count * (2 + evaluator->plan->grid->words / 2));
}

Cell evaluator_next_crate(const Evaluator *evaluator, const Word *crates)
{
    Cell nearest = NO_CELL;
    int32_t least = FAR;
    EACH_CELL (crate, crates, evaluator->plan->grid->words) {
        const int32_t steps = approach(evaluator->plan, evaluator->stage, crate);
        if (steps < least) {
            least = steps;
            nearest = crate;
        }
    }
    return nearest;
}
