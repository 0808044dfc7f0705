/* Draws tactics. In each list of choices the usual one is first, and a repeat adds to the odds. */
#include "solver/fess/tactics.h"

#include <stddef.h>

#include "base/memory.h"
#include "rules/random.h"

/* `dice` is NULL for the usual choice. */
static int32_t choose(Random *dice, const int32_t *choices, size_t count)
{
    return choices[dice ? random_pick(dice, (int32_t)count) : 0];
}

#define CHOOSE(dice, ...)                                                                          \
    choose(dice, (const int32_t[]){__VA_ARGS__}, COUNT_OF(((const int32_t[]){__VA_ARGS__})))

static uint32_t advisor_bit(int32_t advisor, bool wanted)
{
    return (uint32_t)wanted << advisor;
}

static FessParams draw_params(Random *dice, const Feature *order)
{
    FessParams params = {.scale = scale_from(order)};
    params.costs_add_up = CHOOSE(dice, true, false);
    params.cell_by_own_rating = CHOOSE(dice, false, true);
    params.feature_cell_mask = scale_mask(&params.scale, FEATURE_LEFT);
    params.bold = advisor_bit(FEATURE_LEFT, true);
    params.advisors = params.bold | advisor_bit(FEATURE_CONNECTIVITY, true) |
                      advisor_bit(FEATURE_ROOM_CONNECTIVITY, true);
    params.advisors |= advisor_bit(ADVISOR_OPENING, CHOOSE(dice, false, false, true));
    params.advisors |= advisor_bit(ADVISOR_NEW_CELL, CHOOSE(dice, true, false));
    return params;
}

static void sort_by(FessParams *params, Feature feature, bool wanted)
{
    if (wanted)
        params->feature_cell_mask |= scale_mask(&params->scale, feature);
}

static void leave_out(FessParams *params, Feature feature, bool unwanted)
{
    if (unwanted)
        params->scale.most[feature] = 0;
}

static FessParams draw_planning_params(Random *dice)
{
    static const Feature orders[][MIDDLE_PLACES] = {
        {FEATURE_STILL_PACKED, FEATURE_CONNECTIVITY, FEATURE_ROOM_CONNECTIVITY},
        {FEATURE_CONNECTIVITY, FEATURE_STILL_PACKED, FEATURE_ROOM_CONNECTIVITY},
    };
    FessParams params = draw_params(dice, orders[CHOOSE(dice, 0, 1)]);
    sort_by(&params, FEATURE_STILL_PACKED, true);
    sort_by(&params, FEATURE_CONNECTIVITY, true);
    sort_by(&params, FEATURE_ROOM_CONNECTIVITY, CHOOSE(dice, true, false));
    params.bold |=
        advisor_bit(FEATURE_STILL_PACKED, true) | advisor_bit(FEATURE_ROOM_CONNECTIVITY, true);
    params.advisors |= params.bold;
    return params;
}

static FessParams draw_packing_params(Random *dice)
{
    static const Feature orders[][MIDDLE_PLACES] = {
        {FEATURE_CONNECTIVITY, FEATURE_OFF_GOAL, FEATURE_ROOM_CONNECTIVITY, FEATURE_OUT_OF_PLAN,
         FEATURE_HOTSPOTS, FEATURE_APPROACH},
        {FEATURE_OUT_OF_PLAN, FEATURE_CONNECTIVITY, FEATURE_ROOM_CONNECTIVITY, FEATURE_HOTSPOTS,
         FEATURE_OFF_GOAL, FEATURE_APPROACH},
        {FEATURE_CONNECTIVITY, FEATURE_ROOM_CONNECTIVITY, FEATURE_OUT_OF_PLAN, FEATURE_HOTSPOTS,
         FEATURE_OFF_GOAL, FEATURE_APPROACH},
        {FEATURE_CONNECTIVITY, FEATURE_ROOM_CONNECTIVITY, FEATURE_OUT_OF_PLAN, FEATURE_APPROACH,
         FEATURE_OFF_GOAL, FEATURE_HOTSPOTS},
    };
    FessParams params = draw_params(dice, orders[CHOOSE(dice, 0, 1, 2, 3, 3)]);
    leave_out(&params, FEATURE_ROOM_CONNECTIVITY, CHOOSE(dice, false, true));
    leave_out(&params, FEATURE_OUT_OF_PLAN, CHOOSE(dice, false, false, true));
    leave_out(&params, FEATURE_OFF_GOAL, CHOOSE(dice, false, false, true));
    leave_out(&params, FEATURE_APPROACH, CHOOSE(dice, true, false));
    sort_by(&params, FEATURE_OUT_OF_PLAN, true);
    sort_by(&params, FEATURE_CONNECTIVITY, CHOOSE(dice, true, true, false));
    sort_by(&params, FEATURE_ROOM_CONNECTIVITY, CHOOSE(dice, false, false, true));
    sort_by(&params, FEATURE_HOTSPOTS, CHOOSE(dice, false, false, false, true));
    params.bold |= advisor_bit(FEATURE_OUT_OF_PLAN, true);
    params.advisors |= params.bold;
    params.advisors |= advisor_bit(FEATURE_HOTSPOTS, CHOOSE(dice, true, false));
    params.advisors |= advisor_bit(FEATURE_OFF_GOAL, CHOOSE(dice, false, true));
    params.advisors |= advisor_bit(FEATURE_APPROACH, CHOOSE(dice, false, true));
    params.advisors |= advisor_bit(ADVISOR_NEW_CRATE, CHOOSE(dice, true, true, false));
    params.advisors |= advisor_bit(ADVISOR_BETTER, CHOOSE(dice, false, false, true));
    params.advisors |= advisor_bit(ADVISOR_NEXT_CRATE, CHOOSE(dice, true, false));
    if (CHOOSE(dice, false, true))
        params.bold |= advisor_bit(ADVISOR_NEW_CELL, true) | advisor_bit(ADVISOR_NEW_CRATE, true);
    return params;
}

/* The draws are statements, since C leaves the order of an initializer's parts open. */
static PlannerParams draw_planning(Random *dice, uint32_t seed)
{
    PlannerParams planning = {.params = draw_planning_params(dice), .seed = seed};
    planning.clearance = CHOOSE(dice, 3, 1, 1, 2, 3, 4, 6);
    planning.jitter = dice ? CHOOSE(dice, 8, 3, 20) : 1;
    planning.by_macro = CHOOSE(dice, false, false, true);
    planning.near_sinks = CHOOSE(dice, false, false, true);
    planning.sinks_only = CHOOSE(dice, false, true);
    planning.far_by_walking = CHOOSE(dice, false, false, true);
    return planning;
}

static PackerParams draw_packing(Random *dice, uint32_t seed)
{
    enum { STRICT = 500 };
    PackerParams packing = {.params = draw_packing_params(dice), .seed = seed};
    packing.fault_cost = CHOOSE(dice, STRICT, 5);
    packing.suspicious = CHOOSE(dice, false, false, false, true);
    packing.tidy = CHOOSE(dice, false, false, true, true, true);
    packing.urgency = CHOOSE(dice, 4, 0);
    packing.distance = CHOOSE(dice, 0, 1, -1);
    packing.noise = CHOOSE(dice, 1, 1, 7);
    return packing;
}

/* On some levels no crate can be taken from the filled goals back to its start until most others
 * have been parked, and the planner never gets that far. An evacuation plans only the filling of
 * the goals, and first moves the crates well away from them and from what they will shut off. */
static void make_evacuation(Tactics *tactics, Random *dice)
{
    static const Feature order[MIDDLE_PLACES] = {FEATURE_CONNECTIVITY, FEATURE_OUT_OF_PLAN,
                                                 FEATURE_ROOM_CONNECTIVITY, FEATURE_HOTSPOTS};
    tactics->planning.sinks_anywhere = true;
    tactics->planning.clearance = CHOOSE(dice, 6, 6, 4, 3);
    PackerParams *packing = &tactics->packing;
    packing->tidy = packing->suspicious = true;
    packing->distance = -1;
    packing->params.scale = scale_from(order);
    packing->params.feature_cell_mask = scale_mask(&packing->params.scale, FEATURE_LEFT);
    sort_by(&packing->params, FEATURE_CONNECTIVITY, true);
    sort_by(&packing->params, FEATURE_OUT_OF_PLAN, true);
    sort_by(&packing->params, FEATURE_ROOM_CONNECTIVITY, true);
}

Tactics tactics_draw(uint32_t seed, bool plannable)
{
    Random random = {seed};
    Random *dice = seed ? &random : NULL;
    Tactics tactics;
    tactics.planning = draw_planning(dice, seed);
    tactics.packing = draw_packing(dice, seed);
    tactics.planning_percent = (uint32_t)CHOOSE(dice, 50, 20, 35, 55);
    if (!plannable && CHOOSE(dice, false, true, true))
        make_evacuation(&tactics, dice);
    return tactics;
}

int32_t tactics_noise(uint32_t seed, int32_t index, int32_t count)
{
    return random_pick(&(Random){seed << 16 ^ (uint32_t)index}, count);
}
