/* Feature-space search in rounds. */
#include "solver/fess/fess_search.h"

#include "rules/random.h"
#include "solver/fess/packer.h"
#include "solver/fess/planner.h"
#include "solver/search/prover.h"
#include "solver/search/push_search.h"

enum { FIRST_BUDGET = 600000 };   /* the work of the first round */
enum { GROWTH_PERCENT = 6 };      /* from one round's budget to the next */
enum { CHECKPOINT_PERCENT = 75 }; /* of rounds start on the way to the checkpoint */
enum { BEST_FIRST_PERCENT = 25 }; /* of those are best-first searches, at half the budget */
enum { BACKTRACK_PERCENT = 80 };  /* the most of the way that such a round gives up */
enum { PATIENCE = 10 };           /* rounds with no gain, after which the checkpoint is dropped */
enum { CORE_BUDGET = 200 };       /* for the probe that asks whether a start is dead */
enum { SEEDS_A_SEARCH = 1000 };

typedef enum { PHASE_HOTSPOTS, PHASE_PLAN, PHASE_PACK, PHASE_BEST_FIRST } Phase;

typedef struct {
    Strategy strategy;
    SearchContext whole, opposite; /* for the question itself, with the round's pool */
    MacroGen *generator;
    PushDistances *distances;
    Hotspots hotspots;
    uint32_t next_seed;
    Random random;

    /* The most promising position that recent rounds have reached, or NO_NODE. */
    NodeId checkpoint;
    int32_t off_goal, rounds_without_gain;

    /* The round in hand. */
    Phase phase;
    uint64_t work, budget;
    SearchContext context;
    Tactics tactics;
    Planner *planner;
    Packer packer;
    Strategy *best_first;
} FessSearch;

static bool chance(FessSearch *rounds, int32_t percent)
{
    return random_pick(&rounds->random, 100) < percent;
}

/* A round's best position becomes the checkpoint unless it has more crates off the goals. The
 * checkpoint may be dead, so when it has led nowhere for a while the search starts over. */
static void offer_checkpoint(FessSearch *rounds, NodeId node)
{
    if (node == NO_NODE)
        return;
    const Word *crates = table_entry(&rounds->whole.search->table, node)->crates;
    const int32_t off_goal = course_count_off_goal(rounds->whole.course, crates);
    const bool first = rounds->checkpoint == NO_NODE;
    if (first || off_goal < rounds->off_goal)
        rounds->rounds_without_gain = 0;
    if (first || off_goal <= rounds->off_goal) {
        rounds->checkpoint = node;
        rounds->off_goal = off_goal;
    }
    if (++rounds->rounds_without_gain > PATIENCE)
        rounds->checkpoint = NO_NODE;
}

static bool is_proved_dead(FessSearch *rounds, NodeId node)
{
    const SearchContext *whole = &rounds->whole;
    SearchState state;
    search_load(whole, node, &state);
    return deadlock_known(whole->deadlocks, &state) ||
           (whole->course->way == FORWARD &&
            prove_core_dead(whole, rounds->generator, &state, CORE_BUDGET));
}

/* Goes some way back along the path to a position, more often a short way than a long one. */
static NodeId backtrack(FessSearch *rounds, NodeId node)
{
    const StateTable *table = &rounds->whole.search->table;
    int32_t depth = 0;
    for (NodeId at = node; at != NO_NODE; at = table_entry(table, at)->parent)
        depth++;
    const int32_t most = random_pick(&rounds->random, depth) * BACKTRACK_PERCENT / 100;
    for (int32_t back = random_pick(&rounds->random, most + 1); back > 0; back--)
        node = table_entry(table, node)->parent;
    return node;
}

/* Where the next round starts; NO_NODE for the usual start. */
static NodeId choose_start(FessSearch *rounds)
{
    if (rounds->checkpoint == NO_NODE || !chance(rounds, CHECKPOINT_PERCENT))
        return NO_NODE;
    NodeId start = backtrack(rounds, rounds->checkpoint);
    while (start != NO_NODE && !rounds->whole.counter->stopped && is_proved_dead(rounds, start))
        start = table_entry(&rounds->whole.search->table, start)->parent;
    return start;
}

/* The planner searches in the opposite direction, to where the round starts. */
static void begin_planning(FessSearch *rounds, uint32_t seed)
{
    const TableEntry *start = rounds->context.start;
    SearchContext opposite = rounds->opposite;
    if (start) {
        SearchState state;
        state_set(&state, opposite.course->grid, start->crates, start->player);
        search_aim_at(&opposite, rounds->whole.course, &state);
        opposite.aims_elsewhere = true;
    }
    rounds->tactics = tactics_draw(seed);
    rounds->planner = planner_new(&opposite, &rounds->tactics.planning);
    rounds->phase = PHASE_PLAN;
}

static void begin_round(FessSearch *rounds)
{
    pool_drain(rounds->whole.pool);
    rounds->budget = rounds->budget ? rounds->budget * (100 + GROWTH_PERCENT) / 100 : FIRST_BUDGET;
    rounds->work = 0;
    rounds->context = rounds->whole;
    const NodeId start = choose_start(rounds);
    if (start != NO_NODE)
        rounds->context.start = table_entry(&rounds->whole.search->table, start);
    const uint32_t seed = rounds->next_seed++;
    if (rounds->context.start && chance(rounds, BEST_FIRST_PERCENT)) {
        rounds->best_first = best_first_new(&rounds->context, seed);
        rounds->phase = PHASE_BEST_FIRST;
    } else {
        begin_planning(rounds, seed);
    }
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
        if (rounds->work > rounds->budget * rounds->tactics.planning_percent / 100 ||
            !planner_advance(rounds->planner))
            begin_packing(rounds);
        break;
    case PHASE_PACK:
        if (rounds->work > rounds->budget || !packer_advance(&rounds->packer)) {
            offer_checkpoint(rounds, packer_best(&rounds->packer));
            begin_round(rounds);
        }
        break;
    case PHASE_BEST_FIRST:
        if (rounds->work > rounds->budget / 2 || !rounds->best_first->advance(rounds->best_first)) {
            offer_checkpoint(rounds, best_first_best(rounds->best_first));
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
                           .checkpoint = NO_NODE};
    rounds->random = (Random){rounds->next_seed + 1};
    rounds->whole.pool = rounds->opposite.pool = pool_nest(context->pool);
    rounds->generator = macro_gen_new(context->pool, context->counter, course);
    rounds->distances = distances_new(context->pool, course->grid, course->way);
    hotspots_init(&rounds->hotspots, context->pool, course, rounds->distances);
    return &rounds->strategy;
}
