/* Rates positions and hauls. A haul's features are those of the position with its crate lifted,
 * plus what the crate adds where it ends. */
#include "solver/fess/appraiser.h"

#include <string.h>

#include "solver/fess/stages.h"

struct Appraiser {
    const Course *course;
    Effort *effort;
    const Plan *plan;
    const Scale *scale;
    const Hotspots *hotspots;
    int32_t *ties; /* for each cell, what a crate there adds to FEATURE_TIE */
    Stages stages;
    int32_t stage, features[FEATURES]; /* of the position last rated */
};

Appraiser *appraiser_new(const Seeker *seeker, const Plan *plan, const Packing *packing,
                         const Hotspots *hotspots)
{
    const Course *course = seeker->course;
    Appraiser *appraiser = pool_new(seeker->pool, 1, sizeof *appraiser);
    appraiser->course = course;
    appraiser->effort = seeker->effort;
    appraiser->plan = plan;
    appraiser->scale = &packing->manner.scale;
    appraiser->hotspots = hotspots;
    stages_init(&appraiser->stages, plan, packing, seeker->effort);
    appraiser->ties = pool_new(seeker->pool, (size_t)course->grid->cells, sizeof(int32_t));
    EACH_CELL (cell, course->live, course->grid->words)
        appraiser->ties[cell] = packing->urgency * plan->urgency[cell] +
                                packing->distance * course->nearest[cell] +
                                tactics_noise(packing->seed, cell, packing->noise);
    return appraiser;
}

/* How far a crate is from serving the stage after this one. One that this stage needs cannot. */
static inline int32_t approach(const Plan *plan, int32_t stage, Cell crate)
{
    return bits_has(plan_placed(plan, stage), crate) ? FAR : plan_to_next(plan, stage)[crate];
}

/* Sets the features that depend on the stage. */
static void measure_stage(const Appraiser *appraiser, const Word *crates, int32_t stage,
                          int32_t *features)
{
    const Plan *plan = appraiser->plan;
    features[FEATURE_STRANDED] =
        bits_count_common(plan_doomed(plan, stage + 1), crates, plan->grid->words);
    features[FEATURE_APPROACH] = FAR;
    if (appraiser->scale->most[FEATURE_APPROACH] == 0)
        return;
    EACH_CELL (crate, crates, plan->grid->words)
        if (approach(plan, stage, crate) < features[FEATURE_APPROACH])
            features[FEATURE_APPROACH] = approach(plan, stage, crate);
}

/* Adds what one crate counts for at any stage, or takes it away if `sign` is -1. */
static inline void count_crate(const Appraiser *appraiser, const Word *others, Cell crate,
                               int32_t sign, int32_t *features)
{
    features[FEATURE_LEFT] -= sign * bits_has(appraiser->plan->resting, crate);
    features[FEATURE_HEAT] += sign * hotspots_at(appraiser->hotspots, others, crate);
    features[FEATURE_HOMELESS] += sign * !bits_has(appraiser->course->goals, crate);
    features[FEATURE_TIE] += sign * appraiser->ties[crate];
}

/* Takes the stage's score off the work left, and squeezes great heat into the room that it has. */
static inline Rating finish(const Appraiser *appraiser, int32_t *features, Standing standing)
{
    enum { EXACT_HEAT = 32, SQUEEZE = 8 };
    features[FEATURE_LEFT] -= standing.score;
    if (features[FEATURE_HEAT] > EXACT_HEAT)
        features[FEATURE_HEAT] = EXACT_HEAT + (features[FEATURE_HEAT] - EXACT_HEAT) / SQUEEZE;
    return scale_rate(appraiser->scale, features);
}

Rating appraiser_rate(Appraiser *appraiser, const State *state, Shape shape)
{
    const Plan *plan = appraiser->plan;
    const int32_t words = plan->grid->words;
    int32_t features[FEATURES] = {
        [FEATURE_LEFT] = plan->stages - 1 + bits_count(plan->resting, words),
        [FEATURE_REGIONS] = shape.regions,
        [FEATURE_CUTS] = shape.cuts,
        [FEATURE_TIE] = TIE_MIDDLE,
    };
    EACH_CELL (crate, state->crates, words)
        count_crate(appraiser, state->crates, crate, 1, features);
    features[FEATURE_HEAT] /= 2; /* each pair was counted from both ends */
    const Standing standing = stages_score(&appraiser->stages, state->crates);
    measure_stage(appraiser, state->crates, standing.stage, features);
    appraiser->stage = standing.stage;
    memcpy(appraiser->features, features, sizeof features);
    return finish(appraiser, features, standing);
}

/* Rates the hauls of one crate, from `haul` on. Returns the first of the next crate's. */
static Haul *rate_crate(Appraiser *appraiser, const State *state, Haul *haul, const Haul *end)
{
    const Plan *plan = appraiser->plan;
    const Cell crate = haul->from;
    Bits others;
    bits_copy(others, state->crates, plan->grid->words);
    bits_remove(others, crate);
    int32_t lifted[FEATURES];
    memcpy(lifted, appraiser->features, sizeof lifted);
    count_crate(appraiser, others, crate, -1, lifted);
    const int32_t stage = stages_lift(&appraiser->stages, crate).stage;
    measure_stage(appraiser, others, stage, lifted);

    for (; haul < end && haul->from == crate; haul++) {
        int32_t features[FEATURES];
        memcpy(features, lifted, sizeof features);
        const Standing standing = stages_drop(&appraiser->stages, haul->to);
        if (standing.stage != stage)
            measure_stage(appraiser, others, standing.stage, features);
        count_crate(appraiser, others, haul->to, 1, features);
        features[FEATURE_REGIONS] += haul->regions;
        features[FEATURE_CUTS] += haul->cuts;
        features[FEATURE_STRANDED] += bits_has(plan_doomed(plan, standing.stage + 1), haul->to);
        if (approach(plan, standing.stage, haul->to) < features[FEATURE_APPROACH])
            features[FEATURE_APPROACH] = approach(plan, standing.stage, haul->to);
        haul->rating = finish(appraiser, features, standing);
    }
    return haul;
}

void appraiser_rate_hauls(Appraiser *appraiser, const State *state, Hauls hauls)
{
    for (int32_t i = 0; i < hauls.count;)
        i = (int32_t)(rate_crate(appraiser, state, hauls.items + i, hauls.items + hauls.count) -
                      hauls.items);
    effort_spend(appraiser->effort, hauls.count * (2 + appraiser->plan->grid->words / 2));
}

Cell appraiser_next_crate(const Appraiser *appraiser, Hauls hauls)
{
    Cell nearest = NO_CELL;
    int32_t least = FAR;
    for (int32_t i = 0; i < hauls.count; i++) {
        const int32_t steps = approach(appraiser->plan, appraiser->stage, hauls.items[i].from);
        if (steps < least) {
            least = steps;
            nearest = hauls.items[i].from;
        }
    }
    return nearest;
}
