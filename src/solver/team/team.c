/* Strategies taking turns. */
#include "solver/team/team.h"

/* Turns lengthen as the search goes on, so that short searches are fair and long ones stay in
 * the cache. */
enum { SHORTEST_TURN = 2000, LONGEST_TURN = 200000 };

/* A search has proved hard after this much work. Usage is counted in fractions of a unit. */
enum { LATE_WORK = 8000000, USAGE_SCALE = 256 };

void team_init(Team *team, const SearchContext *forward, const Portfolio *portfolio)
{
    *team = (Team){.contexts = {*forward, *forward}, .run_count = portfolio->count};
    team->contexts[BACKWARD].deadlocks = NULL;
    for (int32_t i = 0; i < portfolio->count; i++) {
        const StrategySpec *spec = &portfolio->specs[i];
        team->runs[i] =
            (StrategyRun){.spec = *spec, .usage = (uint64_t)spec->shares.delay * USAGE_SCALE};
    }
}

void team_dismiss(Team *team)
{
    for (int32_t i = 0; i < team->run_count; i++)
        team->runs[i].strategy = NULL;
}

static uint64_t usage_of(const Team *team, const StrategySpec *spec, uint64_t work)
{
    return work * USAGE_SCALE / (team->work < LATE_WORK ? spec->shares.early : spec->shares.late);
}

const SearchContext *team_context(Team *team, Way way)
{
    SearchContext *context = &team->contexts[way];
    if (!context->deadlocks) {
        SearchContext lasting = *context;
        lasting.pool = context->search->pool;
        search_aim_at(&lasting, context->course, &context->search->root);
        context->course = lasting.course;
        context->deadlocks = lasting.deadlocks;
    }
    return context;
}

/* The strategy that is furthest behind its share, or NULL. */
static StrategyRun *next_run(Team *team)
{
    StrategyRun *next = NULL;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < team->run_count; i++) {
        StrategyRun *run = &team->runs[i];
        const StrategySpec *spec = &run->spec;
        if (run->retired)
            continue;
        const uint64_t lag =
            run->usage + (run->strategy ? usage_of(team, spec, run->strategy->next_cost) : 0);
        if (lag < least) {
            least = lag;
            next = run;
        }
    }
    return next;
}

/* NULL if the strategy is of no use here, or one look at the root settles the question. */
static Strategy *make_strategy(Team *team, const StrategySpec *spec)
{
    SearchContext context = *team_context(team, spec->way);
    if (spec->rules != RULE_ALL)
        context.deadlocks =
            deadlock_new(context.pool, context.counter, context.course, spec->rules);
    if (spec->both_ways)
        context.other = team_context(team, way_opposite(spec->way));
    if (spec->way == FORWARD &&
        deadlock_in_position(context.deadlocks, &context.search->root, NO_CELL)) {
        search_prove_dead(&context, deadlock_reason(context.deadlocks),
                          deadlock_culprits(context.deadlocks));
        return NULL;
    }
    return spec->make(&context, spec->variant);
}

static void take_turn(Team *team, StrategyRun *run)
{
    const StrategySpec *spec = &run->spec;
    const WorkCounter *counter = team->contexts[FORWARD].counter;
    const uint64_t start = counter->work, earned = run->work / 16;
    const uint64_t turn = SHORTEST_TURN + (earned < LONGEST_TURN ? earned : LONGEST_TURN);
    if (!run->strategy) {
        run->strategy = make_strategy(team, spec);
        run->retired = !run->strategy;
    }
    while (!counter->stopped && !run->retired && counter->work - start < turn) {
        run->retired = !run->strategy->advance(run->strategy);
        if (run->strategy->next_cost > turn)
            break;
    }
    run->work += counter->work - start;
    run->usage += usage_of(team, spec, counter->work - start);
    team->work += counter->work - start;
    if (spec->quota > 0 && run->work >= spec->quota)
        run->retired = true;
}

bool team_run(Team *team, uint64_t until)
{
    const WorkCounter *counter = team->contexts[FORWARD].counter;
    while (!counter->stopped && counter->work < until) {
        StrategyRun *run = next_run(team);
        if (!run)
            return false;
        take_turn(team, run);
    }
    return !counter->stopped;
}
