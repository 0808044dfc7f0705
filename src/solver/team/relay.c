/* The relay, in rounds of stages. */
#include "solver/team/relay.h"

#include "solver/team/sublevel.h"

enum { FIRST_WORK = 2000000 };    /* for a stage that would finish the join */
enum { PARTS = 8 };               /* any other stage gets one of this many parts of that */
enum { DRAWS = 3 };               /* of two ends, from which the most alike are taken */
enum { MOST_FAILURES = 6 };       /* in a row, before a round ends */
enum { MOST_RADIUS = 3 };         /* of the place that a stage starts with */
enum { MOST_MARGIN = 4 };         /* around its work, within which crates are loose */
enum { MOST_LOOSE_PERCENT = 70 }; /* of the crates: more are no easier than all */
enum { PULLING_PERCENT = 50 };    /* of stages move the backward end */
enum { MEMO_BITS = 12 };

/* The forward or the backward end of the gap. A backward end with no node is the filled targets. */
typedef struct {
    NodeId node;
    SearchState state;
} RelayEnd;

typedef struct {
    Strategy strategy;
    SearchContext contexts[2]; /* by Way */
    Pool *stage_pool;
    VisitedSet visited[2];
    Random random;
    uint64_t work;
    uint32_t failed[1 << MEMO_BITS]; /* hashes of sub-levels, so that few are tried twice */

    /* The round in hand. */
    RelayEnd ends[2];
    int32_t failures;
} Relay;

static const Word *crates_of(const Search *search, NodeId node, Way way)
{
    if (node != NO_NODE)
        return table_entry(&search->table, node)->crates;
    return way == FORWARD ? search->root.crates : search->grid->targets;
}

static NodeId draw_end(Relay *relay, Way way)
{
    static const Lead leads[2][3] = {[FORWARD] = {LEAD_RETARGET, LEAD_PACKING, LEAD_RELAY},
                                     [BACKWARD] = {LEAD_RETARGET, LEAD_RETARGET, LEAD_RELAY}};
    const Search *search = relay->contexts[way].search;
    if (way == BACKWARD && random_pick(&relay->random, 4) == 0)
        return NO_NODE;
    const NodeId lead = search->leads[way][leads[way][random_pick(&relay->random, 3)]];
    return search_draw(search, &relay->random, lead, 1);
}

static void begin_round(Relay *relay)
{
    const SearchContext *context = &relay->contexts[FORWARD];
    const Search *search = context->search;
    RelayEnd *forward = &relay->ends[FORWARD], *backward = &relay->ends[BACKWARD];
    int32_t most = -1;
    for (int32_t i = 0; i < DRAWS; i++) {
        const NodeId start = draw_end(relay, FORWARD), aim = draw_end(relay, BACKWARD);
        const int32_t alike =
            bits_count_common(crates_of(search, start, FORWARD), crates_of(search, aim, BACKWARD),
                              search->grid->words);
        if (alike > most) {
            most = alike;
            forward->node = start;
            backward->node = aim;
        }
    }
    if (forward->node == NO_NODE)
        search_visit(context, &relay->visited[FORWARD], &search->root, NO_NODE, &forward->node);
    search_load(context, forward->node, &forward->state);
    bits_copy(backward->state.crates, search->grid->targets, search->grid->words);
    backward->state.player = search->grid->exit;
    if (backward->node != NO_NODE)
        search_load(context, backward->node, &backward->state);
    work_spend(context->counter, 2000);
    const bool dead = deadlock_in_position(context->deadlocks, &forward->state, NO_CELL);
    relay->failures = dead ? MOST_FAILURES + 1 : 0;
}

/* NO_CELL if there is none. */
static Cell draw_cell(Random *random, const Word *cells, int32_t words)
{
    const int32_t count = bits_count(cells, words);
    int32_t left = count > 0 ? random_pick(random, count) : 0;
    EACH_CELL (cell, cells, words)
        if (left-- == 0)
            return cell;
    return NO_CELL;
}

/* Grows a place around one of the differences, near the player's region if it can, until both
 * positions have as many crates in it. */
static void draw_place(Relay *relay, const SearchState *from, const Word *aim,
                       const Word *differing, Word *place)
{
    const SearchContext *context = &relay->contexts[FORWARD];
    const Grid *grid = context->course->grid;
    const int32_t words = grid->words;
    bits_copy(place, from->reach, words);
    grid_spread(grid, place, 2);
    bits_and(place, place, differing, words);
    const Cell centre =
        draw_cell(&relay->random, bits_first(place, words) == NO_CELL ? differing : place, words);
    bits_clear(place, words);
    bits_add(place, centre);
    grid_spread(grid, place, random_pick(&relay->random, MOST_RADIUS + 1));
    while (bits_count_common(place, from->crates, words) != bits_count_common(place, aim, words)) {
        grid_spread(grid, place, 1);
        work_spend(context->counter, 4 * words);
    }
}

/* Sets where a stage is to end, and which crates it may move. It ends with the player outside the
 * place, so that the next can start. Returns whether it would finish the join. */
static bool plan_stage(Relay *relay, Way way, bool last, SearchState *to, Word *loose)
{
    const Grid *grid = relay->contexts[way].course->grid;
    const int32_t words = grid->words;
    const SearchState *from = &relay->ends[way].state, *aim = &relay->ends[way_opposite(way)].state;
    Bits differing, place;
    EACH_WORD (i, words)
        place[i] = differing[i] = from->crates[i] ^ aim->crates[i];
    if (!last)
        draw_place(relay, from, aim->crates, differing, place);
    bits_and(loose, differing, place, words);
    EACH_WORD (i, words)
        to->crates[i] = from->crates[i] ^ loose[i];
    last = bits_equal(loose, differing, words);
    bits_minus(place, from->reach, place, words);
    to->player = last ? aim->player : draw_cell(&relay->random, place, words);
    grid_spread(grid, loose, 1 + random_pick(&relay->random, MOST_MARGIN));
    return last;
}

/* Where a failure of much the same sub-level, with about as much work, would have left `check`. */
static uint32_t *find_memo(Relay *relay, const Sublevel *sublevel, uint32_t *check)
{
    const Grid *grid = relay->contexts[FORWARD].course->grid;
    Bits near;
    bits_copy(near, sublevel->loose, grid->words);
    grid_spread(grid, near, 2);
    uint64_t hash = relay->work / FIRST_WORK;
    EACH_WORD (i, grid->words) {
        const Word crates = sublevel->from->crates[i];
        hash = bits_mix(hash, crates & near[i]);
        hash = bits_mix(hash, crates & sublevel->loose[i]);
        hash = bits_mix(hash, sublevel->to->crates[i] & near[i]);
        hash = bits_mix(hash, sublevel->from->reach[i] & near[i]);
    }
    *check = (uint32_t)(hash >> 16);
    return &relay->failed[hash >> (64 - MEMO_BITS)];
}

/* Records the steps, and moves the end along them unless they lead to a dead position. */
static bool take_steps(Relay *relay, Way way, const PushList *steps)
{
    const SearchContext *context = &relay->contexts[way];
    RelayEnd *end = &relay->ends[way];
    NodeId node = end->node;
    SearchState state;
    search_load(context, node, &state);
    for (size_t i = 0; i < steps->count && context->search->verdict == VERDICT_UNKNOWN; i++) {
        course_step(context->course, &state, &state, steps->pushes[i].crate,
                    steps->pushes[i].direction);
        state_settle(&state, context->course->grid);
        search_visit(context, &relay->visited[way], &state, node, &node);
    }
    if (deadlock_in_position(context->deadlocks, &state, NO_CELL))
        return false;
    context->search->leads[way][LEAD_RELAY] = end->node = node;
    search_load(context, node, &end->state);
    return true;
}

static bool run_stage(Relay *relay, Way way, bool last)
{
    SearchContext context = relay->contexts[way];
    const int32_t words = context.course->grid->words;
    const SearchState *from = &relay->ends[way].state;
    work_spend(context.counter, 100 + 20 * words);
    if (bits_equal(from->crates, relay->ends[way_opposite(way)].state.crates, words))
        return false;
    SearchState to = {0};
    Bits loose = {0};
    last = plan_stage(relay, way, last, &to, loose);
    if ((way == BACKWARD && to.player == NO_CELL) ||
        100 * bits_count_common(loose, from->crates, words) >
            MOST_LOOSE_PERCENT * context.course->goal_count)
        return false;

    const Sublevel sublevel = {from, &to, loose, last ? relay->work : relay->work / PARTS,
                               (uint32_t)random_pick(&relay->random, SEEDS_A_SEARCH)};
    uint32_t check;
    uint32_t *memo = find_memo(relay, &sublevel, &check);
    if (*memo == check)
        return false;
    context.pool = relay->stage_pool;
    pool_drain(context.pool);
    const uint64_t before = context.counter->work;
    const PushList steps = sublevel_solve(&context, &sublevel);
    if (context.counter->work - before > relay->work)
        relay->work += relay->work / PARTS;
    if (steps.count == 0)
        *memo = check;
    return steps.count > 0 && take_steps(relay, way, &steps);
}

/* When stages stop getting anywhere, a last one tries all that is left. */
static bool advance(Strategy *strategy)
{
    Relay *relay = (Relay *)strategy;
    if (relay->failures > MOST_FAILURES) {
        begin_round(relay);
        return true;
    }
    const bool last = relay->failures == MOST_FAILURES;
    const bool pulls = !last && relay->ends[BACKWARD].node != NO_NODE &&
                       random_pick(&relay->random, 100) < PULLING_PERCENT;
    relay->failures = run_stage(relay, pulls ? BACKWARD : FORWARD, last) ? 0 : relay->failures + 1;
    return true;
}

static Strategy *relay_new(const SearchContext *context, uint32_t variant)
{
    Relay *relay = pool_new(context->pool, 1, sizeof *relay);
    relay->strategy.advance = advance;
    relay->contexts[FORWARD] = *context;
    relay->contexts[BACKWARD] = *context->other;
    relay->stage_pool = pool_nest(context->pool);
    relay->random = (Random){context->search->seed + variant};
    relay->work = FIRST_WORK;
    relay->failures = MOST_FAILURES + 1;
    return &relay->strategy;
}

void relay_enlist(Portfolio *portfolio, TaskKind kind)
{
    static const Shares shares[TASK_KINDS] = {[TASK_HAULING] = {2, 8, 100000},
                                              [TASK_SHUFFLING_FEW] = {2, 5, 100000},
                                              [TASK_SHUFFLING_MANY] = {6, 15, 60000}};
    portfolio_add(portfolio,
                  (StrategySpec){relay_new, 0, FORWARD, RULE_ALL, shares[kind], .both_ways = true});
}
