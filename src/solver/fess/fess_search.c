/* Feature-space search in rounds. */
#include "solver/fess/fess_search.h"

#include "solver/fess/packer.h"
#include "solver/fess/planner.h"
#include "solver/search/prover.h"

enum { FIRST_BUDGET = 350000 };    /* the work of the first round */
enum { FIRST_BUDGET_A_PAIR = 10 }; /* and more for each pair of a crate and a cell */
enum { REFUND_PERCENT = 50 };      /* of a phase's budget is left to it, at least, after progress */
enum { GROWTH_PERCENT = 9 };       /* from one round's budget to the next */
enum { CHECKPOINT_PERCENT = 85 };  /* of rounds start on the way to the checkpoint */
enum { BACKTRACK_PERCENT = 75 };   /* the most of the way that such a round gives up */
enum { CORE_BUDGET = 50 };         /* for the probe that asks whether a start is dead */

typedef enum { PHASE_HOTSPOTS, PHASE_PLAN, PHASE_PACK } Phase;

typedef struct {
    Strategy strategy;
    SearchContext whole, opposite; /* for the question itself, with the round's pool */
    MacroGen *generator;
    PushDistances *distances;
    Hotspots hotspots;
    uint32_t next_seed;
    Random random;
    NodeId *checkpoint; /* its lead: the last round's best position, or NO_NODE */
    bool plannable;     /* whether some plan has taken every crate back to the usual start */

    /* The round in hand. */
    Phase phase;
    uint64_t work, budget;
    int32_t least_left; /* in this phase */
    SearchContext context;
    Tactics tactics;
    Planner *planner;
    Packer packer;
} FessSearch;

static bool is_proved_dead(FessSearch *rounds, NodeId node)
{
    const SearchContext *whole = &rounds->whole;
    SearchState state;
    search_load(whole, node, &state);
    return deadlock_known(whole->deadlocks, &state) ||
           prove_core_dead(whole, rounds->generator, &state, CORE_BUDGET);
}

/* Goes some way back along the path to a position, more often a short way than a long one. */
static NodeId backtrack(FessSearch *rounds, NodeId node)
{
    const StateTable *table = &rounds->whole.search->table;
    const int32_t length = table_line_length(table, node);
    const int32_t most = random_pick(&rounds->random, length) * BACKTRACK_PERCENT / 100;
    return table_ancestor(table, node, random_pick(&rounds->random, most + 1));
}

/* Where the next round starts; NO_NODE for the usual start. */
static NodeId choose_start(FessSearch *rounds)
{
    if (*rounds->checkpoint == NO_NODE || random_pick(&rounds->random, 100) >= CHECKPOINT_PERCENT)
        return NO_NODE;
    NodeId start = backtrack(rounds, *rounds->checkpoint);
    while (start != NO_NODE && !rounds->whole.counter->stopped && is_proved_dead(rounds, start))
        start = table_entry(&rounds->whole.search->table, start)->parent;
    return start;
}

/* The planner searches in the opposite direction, to where the round starts. */
static void begin_planning(FessSearch *rounds)
{
    const TableEntry *start = rounds->context.start;
    SearchContext opposite = rounds->opposite;
    if (start) {
        SearchState state;
        state_set(&state, opposite.course->grid, start->crates, start->player);
        search_aim_at(&opposite, rounds->whole.course, &state);
        opposite.aims_elsewhere = true;
    }
    rounds->tactics = tactics_draw(rounds->next_seed++, rounds->plannable);
    rounds->planner = planner_new(&opposite, &rounds->tactics.planning);
    rounds->phase = PHASE_PLAN;
    rounds->least_left = INT32_MAX;
}

static void begin_round(FessSearch *rounds)
{
    pool_drain(rounds->whole.pool);
    const Course *course = rounds->whole.course;
    const int32_t first =
        FIRST_BUDGET + FIRST_BUDGET_A_PAIR * course->goal_count * course->grid->cells;
    rounds->budget =
        rounds->budget ? rounds->budget * (100 + GROWTH_PERCENT) / 100 : (uint64_t)first;
    rounds->work = 0;
    rounds->context = rounds->whole;
    const NodeId start = choose_start(rounds);
    if (start != NO_NODE)
        rounds->context.start = table_entry(&rounds->whole.search->table, start);
    begin_planning(rounds);
}

static void begin_packing(FessSearch *rounds)
{
    const SearchContext *context = &rounds->context;
    Plan *plan = plan_new(context->pool, context->course->grid);
    planner_write(rounds->planner, plan);
    plan_finish(plan, context->pool, context->counter, context->course, rounds->distances);
    packer_init(&rounds->packer, context, rounds->generator, plan, &rounds->tactics.packing,
                &rounds->hotspots);
    rounds->phase = PHASE_PACK;
    rounds->least_left = INT32_MAX;
}

/* If the usual start can be planned for and this one cannot, it is probably dead. */
static void end_planning(FessSearch *rounds)
{
    const TableEntry *start = rounds->context.start;
    const bool complete = planner_complete(rounds->planner);
    if (!start && complete && !rounds->tactics.planning.sinks_anywhere)
        rounds->plannable = true;
    if (start && !complete && rounds->plannable) {
        *rounds->checkpoint = start->parent;
        begin_round(rounds);
    } else {
        begin_packing(rounds);
    }
}

/* Whether the phase may go on. One that is getting somewhere is given more time. */
static bool has_time(FessSearch *rounds, uint64_t budget, int32_t left)
{
    const uint64_t most_spent = budget * (100 - REFUND_PERCENT) / 100;
    if (left < rounds->least_left && rounds->work > most_spent)
        rounds->work = most_spent;
    rounds->least_left = left;
    return rounds->work <= budget;
}

static bool advance(Strategy *strategy)
{
    FessSearch *rounds = (FessSearch *)strategy;
    WorkCounter *counter = rounds->whole.counter;
    const uint64_t before = counter->work;
    switch (rounds->phase) {
    case PHASE_HOTSPOTS:
        if (!hotspots_survey(&rounds->hotspots, counter, rounds->distances))
            begin_round(rounds);
        break;
    case PHASE_PLAN:
        if (!has_time(rounds, rounds->budget * rounds->tactics.planning_percent / 100,
                      planner_least_left(rounds->planner)) ||
            !planner_advance(rounds->planner))
            end_planning(rounds);
        break;
    case PHASE_PACK:
        if (!has_time(rounds, rounds->budget, fess_least_left(&rounds->packer.fess)) ||
            !packer_advance(&rounds->packer)) {
            *rounds->checkpoint = packer_best(&rounds->packer);
            begin_round(rounds);
        }
        break;
    }
    rounds->work += counter->work - before;
    return true;
}

Strategy *fess_search_new(const SearchContext *context, uint32_t variant)
{
    const Course *course = context->course;
    if (course->grid->cells > FESS_MAX_CELLS || !course->distances)
        return NULL;
    FessSearch *rounds = pool_new(context->pool, 1, sizeof *rounds);
    *rounds = (FessSearch){.strategy = {.advance = advance},
                           .whole = *context,
                           .opposite = *context->other,
                           .next_seed = (context->search->seed + variant) * SEEDS_A_SEARCH,
                           .checkpoint = &context->search->leads[FORWARD][LEAD_PACKING]};
    rounds->random = (Random){rounds->next_seed + 1};
    rounds->whole.pool = rounds->opposite.pool = pool_nest(context->pool);
    rounds->generator = macro_gen_new(context->pool, context->counter, course);
    rounds->distances = distances_new(context->pool, course->grid, course->way);
    hotspots_init(&rounds->hotspots, context->pool, course, rounds->distances);
    return &rounds->strategy;
}
