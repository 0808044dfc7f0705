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

static uint32_t seat(int32_t advisor, bool seated)
{
    return (uint32_t)seated << advisor;
}

static Manner draw_manner(Random *dice, const Feature *order)
{
    Manner manner = {.scale = scale_from(order)};
    manner.tallying = (Tallying)CHOOSE(dice, TALLY_PATH, TALLY_NICHE, TALLY_HAUL, TALLY_HAUL);
    manner.files_setbacks = CHOOSE(dice, false, false, true);
    manner.niche_mask = scale_mask(&manner.scale, FEATURE_LEFT);
    manner.bold = seat(FEATURE_LEFT, true);
    manner.advisors = manner.bold | seat(FEATURE_REGIONS, true) | seat(FEATURE_CUTS, true);
    manner.advisors |= seat(ADVISOR_OPENING, CHOOSE(dice, false, true));
    manner.advisors |= seat(ADVISOR_NEW_CELL, CHOOSE(dice, true, false));
    return manner;
}

static void sort_by(Manner *manner, Feature feature, bool wanted)
{
    if (wanted)
        manner->niche_mask |= scale_mask(&manner->scale, feature);
}

static void leave_out(Manner *manner, Feature feature, bool unwanted)
{
    if (unwanted)
        manner->scale.most[feature] = 0;
}

static Manner draw_planning_manner(Random *dice)
{
    static const Feature orders[][MIDDLE_PLACES] = {
        {FEATURE_NESTED, FEATURE_REGIONS, FEATURE_CUTS},
        {FEATURE_REGIONS, FEATURE_NESTED, FEATURE_CUTS},
    };
    Manner manner = draw_manner(dice, orders[CHOOSE(dice, 0, 1)]);
    sort_by(&manner, FEATURE_NESTED, true);
    sort_by(&manner, FEATURE_REGIONS, true);
    sort_by(&manner, FEATURE_CUTS, CHOOSE(dice, true, false));
    manner.bold |= seat(FEATURE_NESTED, true) | seat(FEATURE_CUTS, true);
    manner.advisors |= manner.bold | seat(FEATURE_TIE, CHOOSE(dice, false, true));
    return manner;
}

static Manner draw_packing_manner(Random *dice)
{
    static const Feature orders[][MIDDLE_PLACES] = {
        {FEATURE_REGIONS, FEATURE_HOMELESS, FEATURE_CUTS, FEATURE_STRANDED, FEATURE_HEAT,
         FEATURE_APPROACH},
        {FEATURE_STRANDED, FEATURE_REGIONS, FEATURE_CUTS, FEATURE_HEAT, FEATURE_HOMELESS,
         FEATURE_APPROACH},
        {FEATURE_REGIONS, FEATURE_CUTS, FEATURE_STRANDED, FEATURE_HEAT, FEATURE_HOMELESS,
         FEATURE_APPROACH},
        {FEATURE_REGIONS, FEATURE_CUTS, FEATURE_STRANDED, FEATURE_APPROACH, FEATURE_HOMELESS,
         FEATURE_HEAT},
    };
    Manner manner = draw_manner(dice, orders[CHOOSE(dice, 0, 0, 1, 2, 3)]);
    leave_out(&manner, FEATURE_CUTS, CHOOSE(dice, false, true));
    leave_out(&manner, FEATURE_STRANDED, CHOOSE(dice, false, false, true));
    leave_out(&manner, FEATURE_HOMELESS, CHOOSE(dice, false, false, true));
    leave_out(&manner, FEATURE_APPROACH, CHOOSE(dice, true, false));
    sort_by(&manner, FEATURE_STRANDED, true);
    sort_by(&manner, FEATURE_REGIONS, CHOOSE(dice, true, true, false));
    sort_by(&manner, FEATURE_CUTS, CHOOSE(dice, false, false, true));
    sort_by(&manner, FEATURE_HEAT, CHOOSE(dice, false, false, false, true));
    manner.bold |= seat(FEATURE_STRANDED, true);
    manner.advisors |= manner.bold;
    manner.advisors |= seat(FEATURE_HEAT, CHOOSE(dice, true, false));
    manner.advisors |= seat(FEATURE_HOMELESS, CHOOSE(dice, false, true));
    manner.advisors |= seat(FEATURE_APPROACH, CHOOSE(dice, false, true));
    manner.advisors |= seat(ADVISOR_NEW_CRATE, CHOOSE(dice, true, true, false));
    manner.advisors |= seat(ADVISOR_BETTER, CHOOSE(dice, false, true));
    manner.advisors |= seat(ADVISOR_NEXT_CRATE, CHOOSE(dice, true, false));
    if (CHOOSE(dice, false, true))
        manner.bold |= seat(ADVISOR_NEW_CELL, true) | seat(ADVISOR_NEW_CRATE, true);
    return manner;
}

/* The draws are statements, since C leaves the order of an initializer's parts open. */
static Planning draw_planning(Random *dice, uint32_t seed)
{
    Planning planning = {.manner = draw_planning_manner(dice), .seed = seed};
    planning.clearance = CHOOSE(dice, 2, 1, 1, 3, 4, 6, 6, 10, INT32_MAX);
    planning.jitter = dice ? CHOOSE(dice, 8, 3, 20) : 1;
    planning.by_haul = CHOOSE(dice, false, true);
    planning.near_sinks = CHOOSE(dice, false, false, true);
    planning.sinks_only = CHOOSE(dice, false, true);
    planning.remoteness =
        (Remoteness)CHOOSE(dice, FAR_BY_PULLS, FAR_BY_PULLS, FAR_BY_WALKING, FAR_BY_STARTS);
    return planning;
}

static Packing draw_packing(Random *dice, uint32_t seed)
{
    enum { STRICT = 500 };
    Packing packing = {.manner = draw_packing_manner(dice), .seed = seed};
    packing.fault_cost = CHOOSE(dice, STRICT, STRICT, 2, 3, 5);
    packing.minds_doom = CHOOSE(dice, true, true, true, false);
    packing.suspicious = CHOOSE(dice, false, true);
    packing.urgency = CHOOSE(dice, 4, 0);
    packing.distance = CHOOSE(dice, 0, 1, -1);
    packing.noise = CHOOSE(dice, 1, 1, 7);
    return packing;
}

Tactics tactics_draw(uint32_t seed)
{
    Random random = {seed};
    Random *dice = seed ? &random : NULL;
    Tactics tactics;
    tactics.planning = draw_planning(dice, seed);
    tactics.packing = draw_packing(dice, seed);
    return tactics;
}

int32_t tactics_noise(uint32_t seed, int32_t index, int32_t count)
{
    return random_pick(&(Random){seed << 16 ^ (uint32_t)index}, count);
}
