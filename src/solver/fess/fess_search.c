/* A strategy of feature-space search, in rounds. */
#include "solver/fess/fess_search.h"

#include "solver/fess/packer.h"
#include "solver/fess/planner.h"

enum {
    FIRST_BUDGET = 1000000,
    GROWTH_PERCENT = 10,
    PLANNING_PERCENT = 50,
    SEEDS_A_STRATEGY = 1000
};

typedef enum { PHASE_SURVEY, PHASE_PLAN, PHASE_PACK } Phase;

typedef struct {
    Strategy strategy;
    SearchContext context, other; /* their pool is the round's */
    MacroGen *generator, *other_generator;
    PushDistances *distances;
    Hotspots hotspots;
    uint32_t next_seed;

    Phase phase;
    uint64_t work, budget;
    Tactics tactics;
    Planner *planner;
    Packer packer;
} FessSearch;

static void begin_round(FessSearch *fess_search)
{
    pool_drain(fess_search->context.pool);
    fess_search->budget =
        fess_search->budget ? fess_search->budget * (100 + GROWTH_PERCENT) / 100 : FIRST_BUDGET;
    fess_search->work = 0;
    fess_search->tactics = tactics_draw(fess_search->next_seed++);
    fess_search->planner = planner_new(&fess_search->other, fess_search->other_generator,
                                       &fess_search->tactics.planning);
    fess_search->phase = PHASE_PLAN;
}

static void begin_packing(FessSearch *fess_search)
{
    const SearchContext *context = &fess_search->context;
    Plan *plan = plan_new(context->pool, context->course->grid);
    planner_write(fess_search->planner, plan);
    plan_finish(plan, context->pool, context->counter, context->course, fess_search->distances);
    packer_init(&fess_search->packer, &fess_search->context, fess_search->generator, plan,
                &fess_search->tactics.packing, &fess_search->hotspots);
    fess_search->phase = PHASE_PACK;
}

static bool advance(Strategy *strategy)
{
    FessSearch *fess_search = (FessSearch *)strategy;
    WorkCounter *counter = fess_search->context.counter;
    const uint64_t before = counter->work;
    switch (fess_search->phase) {
    case PHASE_SURVEY:
        if (!hotspots_survey(&fess_search->hotspots, counter, fess_search->distances))
            begin_round(fess_search);
        break;
    case PHASE_PLAN:
        if (fess_search->work > fess_search->budget * PLANNING_PERCENT / 100 ||
            !planner_advance(fess_search->planner))
            begin_packing(fess_search);
        break;
    case PHASE_PACK:
        if (fess_search->work > fess_search->budget || !packer_advance(&fess_search->packer))
            begin_round(fess_search);
        break;
    }
    fess_search->work += counter->work - before;
    return true;
}

Strategy *fess_search_new(const SearchContext *context, uint32_t variant)
{
    const Course *course = context->course;
    if (course->grid->cells > FESS_MAX_CELLS || !course->distances)
        return NULL;
    FessSearch *fess_search = pool_new(context->pool, 1, sizeof *fess_search);
    *fess_search =
        (FessSearch){.strategy = {advance}, .context = *context, .other = *context->other};
    fess_search->next_seed = (context->search->seed + variant) * SEEDS_A_STRATEGY;
    fess_search->context.pool = fess_search->other.pool = pool_nest(context->pool);
    fess_search->generator = macro_gen_new(context->pool, context->counter, course);
    fess_search->other_generator =
        macro_gen_new(context->pool, context->counter, context->other->course);
    fess_search->distances = distances_new(context->pool, course->grid, course->way);
    hotspots_init(&fess_search->hotspots, context->pool, course, fess_search->distances);
    return &fess_search->strategy;
}
