/* Finding a way onto a trail. */
#include "solver/rejoin/approach.h"

#include "solver/solution/push_list.h"
#include "solver/support/heap.h"
#include "solver/team/sublevel.h"

/* The work for the shadowing, and for each sub-level, with the least effort. */
enum { FIRST_WORK = 100000, GROWTH = 3, MOST_GROWTHS = 12 };

/* Sub-levels aim up to this many legs beyond the most alike waypoint. */
enum { FURTHEST_AIM = 64 };

/* Crates within this many cells of the work are set loose, and further with more effort. */
enum { MARGIN = 3 };

/* A best-first search over pairs of a position and a waypoint. A heap item's key is the crates
 * astray and then the legs left, and its detail is the waypoint. A position's tag is one more than
 * the latest waypoint that it has been paired with. */
typedef struct {
    const SearchContext *context;
    MacroGen *generator;
    const Approach *approach;
    StateTable table;
    Heap queue;
    HeapItem best;
} Shadow;

static uint64_t work_for_each(int32_t effort)
{
    uint64_t work = FIRST_WORK;
    for (int32_t i = 0; i < effort && i < MOST_GROWTHS; i++)
        work *= GROWTH;
    return work;
}

uint64_t approach_work(int32_t effort)
{
    enum { USUAL_TRIES = 4 };
    return USUAL_TRIES * work_for_each(effort);
}

static void enqueue(Shadow *shadow, NodeId node, int32_t waypoint, int32_t astray)
{
    const uint64_t key = (uint64_t)astray << 32 | (uint32_t)(shadow->approach->last - waypoint);
    table_entry(&shadow->table, node)->tag = (uint32_t)waypoint + 1;
    heap_push(&shadow->queue, shadow->context->pool, (HeapItem){key, node, (uint32_t)waypoint});
}

/* Pairs a position with a waypoint, unless it has been paired with that or a later one. */
static void pair(Shadow *shadow, NodeId node, int32_t waypoint)
{
    const TableEntry *entry = table_entry(&shadow->table, node);
    if (entry->tag <= (uint32_t)waypoint)
        enqueue(shadow, node, waypoint,
                trail_astray(shadow->approach->trail, waypoint, entry->crates));
}

static void try_macro(Shadow *shadow, NodeId parent, const SearchState *state,
                      const MacroMove *macro, int32_t waypoint)
{
    const SearchContext *context = shadow->context;
    SearchState next;
    macro_apply(context->course, &next, state, macro);
    if (deadlock_after_push(context->deadlocks, &next, macro->to))
        return;
    state_settle(&next, context->course->grid);
    work_spend(context->counter, 10 + 2 * flood_work(context->course->grid));
    NodeId node;
    table_add(&shadow->table, &next, parent, &node);
    pair(shadow, node, waypoint);
}

static void expand(Shadow *shadow, NodeId node, const SearchState *state, int32_t waypoint)
{
    Trail *trail = shadow->approach->trail;
    const int32_t words = trail->grid->words;
    const Word *wanted = trail_crates(trail, waypoint);
    Bits strays, gaps, movers;
    bits_minus(strays, state->crates, wanted, words);
    bits_minus(gaps, wanted, state->crates, words);
    bits_copy(movers, strays, words);
    const TrailLeg *leg = waypoint < shadow->approach->last ? &trail->legs[waypoint] : NULL;
    if (leg) {
        bits_add(movers, leg->from);
        pair(shadow, node, waypoint + 1);
    }
    const MacroList macros = macro_list(shadow->generator, state, movers);
    for (int32_t i = 0; i < macros.count; i++) {
        const MacroMove *macro = &macros.items[i];
        if (leg && macro->to == leg->to)
            try_macro(shadow, node, state, macro, waypoint + 1);
        else if (bits_has(strays, macro->from) && bits_has(gaps, macro->to))
            try_macro(shadow, node, state, macro, waypoint);
    }
}

/* Returns whether `best` is on the trail. Otherwise it is the nearest that the search came. */
static bool shadow_trail(Shadow *shadow)
{
    const Approach *approach = shadow->approach;
    Trail *trail = approach->trail;
    WorkCounter *counter = shadow->context->counter;
    NodeId root;
    table_add(&shadow->table, approach->from, NO_NODE, &root);
    int32_t astray = trail_astray(trail, approach->first, approach->from->crates);
    for (int32_t waypoint = approach->first; waypoint < approach->last; waypoint++) {
        enqueue(shadow, root, waypoint, astray);
        astray = trail_next_astray(trail, waypoint, approach->from->crates, astray);
    }
    enqueue(shadow, root, approach->last, astray);
    work_spend(counter, 2 * (approach->last - approach->first));

    shadow->best = shadow->queue.items[0];
    const uint64_t limit = counter->work + work_for_each(approach->effort);
    while (shadow->queue.count > 0 && counter->work < limit && !counter->stopped) {
        const HeapItem item = heap_pop(&shadow->queue);
        SearchState state;
        table_load(&shadow->table, item.node, &state);
        work_spend(counter, 10 + 2 * flood_work(trail->grid));
        const bool arrived =
            item.key >> 32 == 0 && bits_has(state.reach, trail_player(trail, (int32_t)item.detail));
        if (arrived || item.key < shadow->best.key)
            shadow->best = item;
        if (arrived)
            return true;
        expand(shadow, item.node, &state, (int32_t)item.detail);
    }
    return false;
}

/* The cells where the trail moves a crate on the way to the aim, and those near any difference. */
static void find_loose(const Trail *trail, const Sublevel *sublevel, int32_t alike, int32_t aim,
                       int32_t margin, Word *loose)
{
    const Grid *grid = trail->grid;
    EACH_WORD (i, grid->words)
        loose[i] = sublevel->from->crates[i] ^ sublevel->to->crates[i];
    if (bits_first(loose, grid->words) == NO_CELL)
        bits_copy(loose, sublevel->from->reach, grid->words);
    grid_spread(grid, loose, margin);
    for (int32_t waypoint = alike; waypoint < aim; waypoint++)
        bits_add(loose, trail->legs[waypoint].from);
}

/* Tries sub-levels from a position that is like the waypoint `alike`. Adds to the arrival's steps.
 */
static bool bridge(const SearchContext *context, const Approach *approach, const SearchState *from,
                   int32_t alike, int32_t margin, Arrival *arrival)
{
    SearchContext nested = *context;
    nested.pool = pool_nest(context->pool);
    SearchState to;
    Bits loose;
    const Sublevel sublevel = {from, &to, loose, work_for_each(approach->effort),
                               (uint32_t)approach->effort};
    for (int32_t ahead = 0; ahead <= FURTHEST_AIM; ahead = ahead > 0 ? 2 * ahead : 1) {
        const int32_t aim = alike + ahead < approach->last ? alike + ahead : approach->last;
        trail_load(approach->trail, aim, &to);
        find_loose(approach->trail, &sublevel, alike, aim, margin, loose);
        const PushList steps = sublevel_solve(&nested, &sublevel);
        push_list_append(&arrival->steps, context->pool, &steps, 0, steps.count);
        pool_drain(nested.pool);
        arrival->waypoint = aim;
        if (steps.count > 0 || aim == approach->last || context->counter->stopped)
            return steps.count > 0;
    }
    return false;
}

bool approach_trail(const SearchContext *context, MacroGen *generator, const Approach *approach,
                    Arrival *arrival)
{
    Shadow shadow = {.context = context, .generator = generator, .approach = approach};
    table_init(&shadow.table, context->pool, context->course->grid);
    const bool arrived = shadow_trail(&shadow);
    const HeapItem best = shadow.best;
    const Arrival nearest = {push_list_follow(context, &shadow.table, best.node),
                             (int32_t)best.detail};
    *arrival = nearest;
    if (arrived)
        return true;

    SearchState state;
    table_load(&shadow.table, best.node, &state);
    const int32_t alike =
        trail_most_alike(approach->trail, approach->first, approach->last, approach->from->crates);
    const int32_t margins[] = {approach->effort, MARGIN * (1 + approach->effort)};
    for (size_t i = 0; i < sizeof margins / sizeof *margins; i++) {
        *arrival = (Arrival){0};
        if (bridge(context, approach, approach->from, alike, margins[i], arrival))
            return true;
        *arrival = nearest;
        if (nearest.steps.count > 0 &&
            bridge(context, approach, &state, nearest.waypoint, margins[i], arrival))
            return true;
    }
    return false;
}
