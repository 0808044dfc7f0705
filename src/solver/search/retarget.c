/* Retargeting, in rounds. */
#include "solver/search/retarget.h"

#include "rules/random.h"
#include "solver/search/push_search.h"

enum { FIRST_PATIENCE = 550000 }; /* the work without a better position that ends a round */
enum { GROWTH_PERCENT = 12 };     /* from one round's patience to the next */
enum { ROOT_PERCENT = 40 };       /* of forward rounds start from the root */
enum { DRAWS = 4 };               /* of a start and an aim, from which the most alike are taken */

typedef struct {
    Strategy strategy;
    SearchContext contexts[2]; /* by Way, with the round's pool */
    NodeId ends[2];            /* by Way, where the last best line ends; or NO_NODE */
    Random random;
    uint32_t seed;

    /* The round in hand. */
    Way way;
    Strategy *best_first; /* NULL before the first */
    uint64_t patience, work_without_gain;
} Retarget;

/* Where a round goes. Either may be NULL, for the usual start or the true goals. */
typedef struct {
    const TableEntry *start, *aim;
} RoundEnds;

static const TableEntry *draw_from_line(Retarget *rounds, Way way)
{
    const StateTable *table = &rounds->contexts[way].search->table;
    const NodeId end = rounds->ends[way];
    if (end == NO_NODE)
        return NULL;
    const int32_t back = random_pick(&rounds->random, table_line_length(table, end));
    return table_entry(table, table_ancestor(table, end, back));
}

static RoundEnds choose_ends(Retarget *rounds)
{
    const Way way = rounds->way;
    const Course *opposite = rounds->contexts[way_opposite(way)].course;
    const bool from_root = way == FORWARD && random_pick(&rounds->random, 100) < ROOT_PERCENT;
    RoundEnds best = {0};
    int32_t most = -1;
    for (int32_t i = 0; i < DRAWS; i++) {
        RoundEnds ends;
        ends.start = from_root ? NULL : draw_from_line(rounds, way);
        ends.aim = draw_from_line(rounds, way_opposite(way));
        if (!ends.aim)
            return ends;
        const Word *crates = ends.start ? ends.start->crates : opposite->goals;
        const int32_t alike = bits_count_common(crates, ends.aim->crates, opposite->grid->words);
        if (alike > most) {
            most = alike;
            best = ends;
        }
    }
    return best;
}

static void begin_round(Retarget *rounds)
{
    if (rounds->best_first) {
        const NodeId best = best_first_best(rounds->best_first);
        if (best != NO_NODE)
            rounds->ends[rounds->way] = best;
        rounds->patience += rounds->patience * GROWTH_PERCENT / 100;
    }
    rounds->way = way_opposite(rounds->way);
    rounds->work_without_gain = 0;
    SearchContext context = rounds->contexts[rounds->way];
    pool_drain(context.pool);
    const RoundEnds ends = choose_ends(rounds);
    const Course *aim = context.course;
    if (ends.aim) {
        aim = course_new(context.pool, aim->grid, aim->way, ends.aim->crates, NULL, NO_CELL);
        work_spend(context.counter, course_work(aim));
    }
    context.start = ends.start;
    rounds->best_first = best_first_toward(&context, aim, ++rounds->seed);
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
    const Way way = context->course->way;
    Retarget *rounds = pool_new(context->pool, 1, sizeof *rounds);
    *rounds = (Retarget){.strategy = {.advance = advance},
                         .ends = {NO_NODE, NO_NODE},
                         .seed = (context->search->seed + variant) * SEEDS_A_SEARCH,
                         .way = way,
                         .patience = FIRST_PATIENCE};
    rounds->random = (Random){rounds->seed + 1};
    rounds->contexts[way] = *context;
    rounds->contexts[way_opposite(way)] = *context->other;
    rounds->contexts[FORWARD].pool = rounds->contexts[BACKWARD].pool = pool_nest(context->pool);
    return &rounds->strategy;
}
