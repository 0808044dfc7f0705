/* Retargeting, in rounds. */
#include "solver/search/retarget.h"

#include "solver/search/push_search.h"

enum { ROOT_PERCENT = 40 }; /* of forward rounds start from the root */
enum { DRAWS = 4 };         /* of a start and an aim, from which the most alike are taken */
enum { CYCLE = 12 };        /* rounds from one dive to the next */

typedef struct {
    Lead lead;
    uint64_t first_patience; /* the work without a better position that ends a round */
    uint64_t growth_percent; /* from one round's patience to the next */
    int32_t bias;            /* for search_draw() */
} RetargetStyle;

static const RetargetStyle styles[] = {[RETARGET_PLAIN] = {LEAD_RETARGET, 550000, 12, 0},
                                       [RETARGET_DIVING] = {LEAD_DIVE, 300000, 3, 1}};

typedef struct {
    Strategy strategy;
    SearchContext contexts[2]; /* by Way, with the round's pool */
    const RetargetStyle *style;
    Random random;
    uint32_t seed;
    int32_t round; /* of the cycle */
    int32_t dives; /* how many of its first rounds are dives */

    /* The round in hand. */
    Way way;
    Strategy *best_first; /* NULL before the first */
    uint64_t patience, work_without_gain;
} Retarget;

/* Where a round goes. Either may be NO_NODE, for the usual start or the true goals. */
typedef struct {
    NodeId start, aim;
} RoundEnds;

static NodeId *lead_of(const Retarget *rounds, Way way)
{
    return &rounds->contexts[way].search->leads[way][rounds->style->lead];
}

static RoundEnds choose_ends(Retarget *rounds)
{
    const Way way = rounds->way, other = way_opposite(way);
    const Search *search = rounds->contexts[way].search;
    if (rounds->dives > 0 && rounds->round < rounds->dives + 2)
        return (RoundEnds){*lead_of(rounds, way), *lead_of(rounds, other)};

    const bool from_root = way == FORWARD && random_pick(&rounds->random, 100) < ROOT_PERCENT;
    const NodeId own_lead = from_root ? NO_NODE : *lead_of(rounds, way);
    RoundEnds best = {0};
    int32_t most = -1;
    for (int32_t i = 0; i < DRAWS; i++) {
        RoundEnds ends;
        ends.start = search_draw(search, &rounds->random, own_lead, rounds->style->bias);
        ends.aim =
            search_draw(search, &rounds->random, *lead_of(rounds, other), rounds->style->bias);
        if (ends.aim == NO_NODE)
            return ends;
        const Word *crates = ends.start == NO_NODE
                                 ? rounds->contexts[other].course->goals
                                 : table_entry(&search->table, ends.start)->crates;
        const int32_t alike = bits_count_common(
            crates, table_entry(&search->table, ends.aim)->crates, search->grid->words);
        if (alike > most) {
            most = alike;
            best = ends;
        }
    }
    return best;
}

static Strategy *aim_round(Retarget *rounds, SearchContext *context)
{
    const StateTable *table = &context->search->table;
    const RoundEnds ends = choose_ends(rounds);
    const Course *aim = context->course;
    if (ends.aim != NO_NODE) {
        aim = course_new(context->pool, aim->grid, aim->way, table_entry(table, ends.aim)->crates,
                         NULL, NO_CELL);
        work_spend(context->counter, course_work(aim));
    }
    context->start = ends.start == NO_NODE ? NULL : table_entry(table, ends.start);
    return best_first_toward(context, aim, ++rounds->seed);
}

static void begin_round(Retarget *rounds)
{
    if (rounds->best_first) {
        const NodeId best = best_first_best(rounds->best_first);
        if (best != NO_NODE)
            *lead_of(rounds, rounds->way) = best;
        rounds->patience += rounds->patience * rounds->style->growth_percent / 100;
        rounds->round = (rounds->round + 1) % CYCLE;
    }
    if (rounds->style->lead == LEAD_DIVE && rounds->round == 0) {
        rounds->dives = 1 + random_pick(&rounds->random, 2);
        *lead_of(rounds, FORWARD) = *lead_of(rounds, BACKWARD) = NO_NODE;
    }
    const Course *left = rounds->contexts[rounds->way].course;
    rounds->way = way_opposite(rounds->way);
    rounds->work_without_gain = 0;
    SearchContext context = rounds->contexts[rounds->way];
    pool_drain(context.pool);
    rounds->best_first = rounds->round < rounds->dives
                             ? best_first_away(&context, left, ++rounds->seed)
                             : aim_round(rounds, &context);
}

static bool advance(Strategy *strategy)
{
    Retarget *rounds = (Retarget *)strategy;
    const WorkCounter *counter = rounds->contexts[FORWARD].counter;
    Strategy *best_first = rounds->best_first;
    if (!best_first || rounds->work_without_gain > rounds->patience) {
        begin_round(rounds);
        return true;
    }
    const uint64_t before = counter->work;
    const NodeId best = best_first_best(best_first);
    if (!best_first->advance(best_first))
        begin_round(rounds);
    else if (best_first_best(best_first) != best)
        rounds->work_without_gain = 0;
    else
        rounds->work_without_gain += counter->work - before;
    return true;
}

Strategy *retarget_new(const SearchContext *context, uint32_t variant)
{
    if (!context->course->distances)
        return NULL;
    Retarget *rounds = pool_new(context->pool, 1, sizeof *rounds);
    *rounds =
        (Retarget){.strategy = {.advance = advance},
                   .contexts = {[FORWARD] = *context, [BACKWARD] = *context->other},
                   .style = &styles[variant],
                   .seed = context->search->seed * SEEDS_A_SEARCH + variant * SEEDS_A_SEARCH / 2,
                   .way = FORWARD,
                   .patience = styles[variant].first_patience};
    rounds->random = (Random){rounds->seed + 1};
    rounds->contexts[FORWARD].pool = rounds->contexts[BACKWARD].pool = pool_nest(context->pool);
    return &rounds->strategy;
}
