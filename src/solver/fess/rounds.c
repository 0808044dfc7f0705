/* A lane of feature-space search, in rounds. */
#include "solver/fess/rounds.h"

#include "solver/fess/packer.h"
#include "solver/fess/planner.h"

enum { FIRST_BUDGET = 1000000, GROWTH_PERCENT = 10, PLANNING_PERCENT = 50, SEEDS_A_LANE = 1000 };

typedef enum { PHASE_SURVEY, PHASE_PLAN, PHASE_PACK } Phase;

typedef struct {
    Lane lane;
    Kit kit, other; /* their pool is the round's */
    Hauler *hauler, *other_hauler;
    Lone *lone;
    Hotspots hotspots;
    uint32_t next_seed;

    Phase phase;
    uint64_t work, budget;
    Tactics tactics;
    Planner *planner;
    Packer packer;
} Rounds;

static void begin_round(Rounds *rounds)
{
    pool_drain(rounds->kit.seeker.pool);
    rounds->budget = rounds->budget ? rounds->budget * (100 + GROWTH_PERCENT) / 100 : FIRST_BUDGET;
    rounds->work = 0;
    rounds->tactics = tactics_draw(rounds->next_seed++);
    rounds->planner = planner_new(&rounds->other, rounds->other_hauler, &rounds->tactics.planning);
    rounds->phase = PHASE_PLAN;
}

static void begin_packing(Rounds *rounds)
{
    const Seeker *seeker = &rounds->kit.seeker;
    Plan *plan = plan_new(seeker->pool, seeker->course->grid);
    planner_write(rounds->planner, plan);
    plan_finish(plan, seeker->pool, seeker->effort, seeker->course, rounds->lone);
    packer_init(&rounds->packer, &rounds->kit, rounds->hauler, plan, &rounds->tactics.packing,
                &rounds->hotspots);
    rounds->phase = PHASE_PACK;
}

static bool advance(Lane *lane)
{
    Rounds *rounds = (Rounds *)lane;
    Effort *effort = rounds->kit.seeker.effort;
    const uint64_t before = effort->work;
    switch (rounds->phase) {
    case PHASE_SURVEY:
        if (!hotspots_survey(&rounds->hotspots, effort, rounds->lone))
            begin_round(rounds);
        break;
    case PHASE_PLAN:
        if (rounds->work > rounds->budget * PLANNING_PERCENT / 100 ||
            !planner_advance(rounds->planner))
            begin_packing(rounds);
        break;
    case PHASE_PACK:
        if (rounds->work > rounds->budget || !packer_advance(&rounds->packer))
            begin_round(rounds);
        break;
    }
    rounds->work += effort->work - before;
    return true;
}

Lane *rounds_new(const Kit *kit, uint32_t variant)
{
    const Seeker *seeker = &kit->seeker;
    const Course *course = seeker->course;
    if (course->grid->cells > FESS_MAX_CELLS || !course->distances)
        return NULL;
    Rounds *rounds = pool_new(seeker->pool, 1, sizeof *rounds);
    *rounds = (Rounds){.lane = {advance}, .kit = *kit, .other = *kit->other};
    rounds->next_seed = (seeker->search->attempt * MAX_LANES + variant) * SEEDS_A_LANE;
    rounds->kit.seeker.pool = rounds->other.seeker.pool = pool_nest(seeker->pool);
    rounds->hauler = hauler_new(seeker->pool, seeker->effort, course);
    rounds->other_hauler = hauler_new(seeker->pool, seeker->effort, kit->other->seeker.course);
    rounds->lone = lone_new(seeker->pool, course->grid, course->way);
    hotspots_init(&rounds->hotspots, seeker->pool, course, rounds->lone);
    return &rounds->lane;
}
