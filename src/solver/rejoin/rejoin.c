/* Rejoining a known solution, in rounds of growing effort. */
#include "solver/rejoin/rejoin.h"

#include <stdlib.h>

#include "solver/rejoin/approach.h"
#include "solver/rejoin/way_back.h"

typedef struct {
    Strategy strategy;
    SearchContext context; /* with a pool for one approach */
    Pool *pool;
    MacroGen *generator;
    Trail played;
    Trail nearest; /* of the solutions, the most like the position asked about */

    /* The solution that has been kept alive longest, and the last waypoint of the game on it. */
    StepLine alive;
    int32_t followed;

    /* The round in hand. */
    int32_t effort;
    int32_t next, stride; /* the game's waypoint to try, and how far to skip if that fails */
    bool following;       /* the position asked about has been tried on `nearest` */
} Rejoin;

/* A waypoint of the game, by the hash of its crates. */
typedef struct {
    uint64_t hash;
    int32_t waypoint;
} Landmark;

static int compare_hashes(const void *left, const void *right)
{
    const uint64_t a = ((const Landmark *)left)->hash, b = ((const Landmark *)right)->hash;
    return (a > b) - (a < b);
}

/* Sorted by hash. Where the game repeats itself, each has the latest waypoint. */
static Landmark *list_landmarks(Pool *pool, const Trail *played)
{
    const size_t count = (size_t)played->last + 1;
    Landmark *marks = pool_new(pool, count, sizeof *marks);
    marks[0].hash = grid_hash(played->grid, played->line->crates);
    for (int32_t i = 0; i < played->last; i++)
        marks[i + 1] = (Landmark){
            marks[i].hash ^ cell_key(played->legs[i].from) ^ cell_key(played->legs[i].to), i + 1};
    qsort(marks, count, sizeof *marks, compare_hashes);
    for (size_t first = 0, end = 0; first < count; first = end) {
        int32_t latest = 0;
        for (; end < count && marks[end].hash == marks[first].hash; end++)
            latest = marks[end].waypoint > latest ? marks[end].waypoint : latest;
        for (size_t i = first; i < end; i++)
            marks[i].waypoint = latest;
    }
    return marks;
}

/* The last waypoint of the game whose crates a solution passes through. */
static int32_t last_in_common(const Trail *played, const Landmark *marks, const StepLine *solution)
{
    Landmark key = {grid_hash(played->grid, solution->crates), 0};
    int32_t last = 0;
    for (size_t i = 0; i < solution->steps.count; i++) {
        const Push step = solution->steps.pushes[i];
        key.hash ^=
            cell_key(step.crate) ^ cell_key(step.crate + played->grid->step[step.direction]);
        const Landmark *mark =
            bsearch(&key, marks, (size_t)played->last + 1, sizeof key, compare_hashes);
        last = mark && mark->waypoint > last ? mark->waypoint : last;
    }
    return last;
}

static void choose_solutions(Rejoin *rejoin, const GameLines *game)
{
    const Grid *grid = rejoin->played.grid;
    const Landmark *marks = list_landmarks(rejoin->context.pool, &rejoin->played);
    const Word *now = trail_crates(&rejoin->played, rejoin->played.last);
    const StepLine *nearest = game->solutions;
    int32_t fewest = INT32_MAX;
    rejoin->followed = -1;
    for (const StepLine *line = game->solutions; line < game->solutions + game->solution_count;
         line++) {
        Trail trail = trail_new(rejoin->context.pool, grid, line);
        const int32_t astray =
            trail_astray(&trail, trail_most_alike(&trail, 0, trail.last, now), now);
        const int32_t common = last_in_common(&rejoin->played, marks, line);
        work_spend(rejoin->context.counter, 4 * (int32_t)line->steps.count);
        if (astray < fewest) {
            fewest = astray;
            nearest = line;
        }
        if (common > rejoin->followed) {
            rejoin->followed = common;
            rejoin->alive = *line;
        }
    }
    rejoin->nearest = trail_new(rejoin->pool, grid, nearest);
}

/* Records the solution that goes along the game to a waypoint, and from there onto a trail. */
static void keep_alive(Rejoin *rejoin, int32_t waypoint, const Trail *trail, const Arrival *arrival)
{
    const PushList *played = &rejoin->played.line->steps, *rest = &trail->line->steps;
    const size_t made = trail_steps(&rejoin->played, waypoint);
    Pool *pool = rejoin->context.search->pool;
    PushList whole = {0};
    push_list_append(&whole, pool, played, 0, made);
    push_list_append(&whole, pool, &arrival->steps, 0, arrival->steps.count);
    push_list_append(&whole, pool, rest, trail_steps(trail, arrival->waypoint), rest->count);
    work_spend(rejoin->context.counter, (int32_t)whole.count);

    GameProofs *proofs = &rejoin->context.search->proofs;
    pool_free(pool, proofs->solution.pushes);
    rejoin->alive = *rejoin->played.line;
    rejoin->alive.steps = proofs->solution = whole;
    rejoin->followed = waypoint;
    if (waypoint < rejoin->played.last || whole.count == made)
        return;
    PushList pushes = {0};
    push_list_append(&pushes, pool, &whole, made, whole.count);
    if (rejoin->alive.way == BACKWARD)
        push_list_reverse(&pushes, trail->grid);
    search_solved_by(&rejoin->context, pushes);
}

static bool try_waypoint(Rejoin *rejoin, int32_t waypoint, Trail *trail)
{
    SearchState state;
    trail_load(&rejoin->played, waypoint, &state);
    Arrival arrival;
    const bool found =
        approach_trail(&rejoin->context, rejoin->generator,
                       &(Approach){&state, trail, 0, trail->last, rejoin->effort}, &arrival);
    if (found)
        keep_alive(rejoin, waypoint, trail, &arrival);
    return found;
}

/* Tries the next waypoint of the game. After a failure it skips ahead in growing strides, since a
 * later position may be nearer the solution again. Returns whether the round goes on. */
static bool follow(Rejoin *rejoin)
{
    const int32_t last = rejoin->played.last, waypoint = rejoin->next < last ? rejoin->next : last;
    Trail trail = trail_new(rejoin->context.pool, rejoin->played.grid, &rejoin->alive);
    work_spend(rejoin->context.counter, (int32_t)rejoin->alive.steps.count);
    if (try_waypoint(rejoin, waypoint, &trail)) {
        rejoin->next = waypoint + 1;
        rejoin->stride = 1;
    } else if (rejoin->context.counter->stopped) {
        return true;
    } else {
        rejoin->next = waypoint + rejoin->stride;
        rejoin->stride *= 2;
    }
    return waypoint < last;
}

static bool advance(Strategy *strategy)
{
    Rejoin *rejoin = (Rejoin *)strategy;
    bool goes_on = true;
    if (rejoin->following) {
        goes_on = follow(rejoin);
    } else {
        try_waypoint(rejoin, rejoin->played.last, &rejoin->nearest);
        rejoin->following = !rejoin->context.counter->stopped;
        rejoin->next = rejoin->followed + 1;
        rejoin->stride = 1;
    }
    pool_drain(rejoin->context.pool);
    if (!goes_on) {
        rejoin->following = false;
        rejoin->effort++;
    }
    strategy->next_cost = rejoin->effort > 0 ? approach_work(rejoin->effort) : 0;
    return true;
}

static Strategy *rejoin_new(const SearchContext *context, uint32_t variant)
{
    (void)variant;
    const GameLines *game = context->search->game;
    Rejoin *rejoin = pool_new(context->pool, 1, sizeof *rejoin);
    rejoin->strategy.advance = advance;
    rejoin->pool = context->pool;
    rejoin->context = *context;
    rejoin->context.pool = pool_nest(context->pool);
    rejoin->generator = macro_gen_new(context->pool, context->counter, context->course);
    rejoin->played = trail_new(context->pool, context->course->grid, &game->played);
    choose_solutions(rejoin, game);
    return &rejoin->strategy;
}

/* Rejoining gets about half of the work, and the way back a seventh of the rest. */
void rejoin_enlist(Portfolio *portfolio, const GameLines *game)
{
    const Way way = game->played.way;
    if (game->solution_count > 0)
        portfolio_add(portfolio,
                      (StrategySpec){rejoin_new, 0, way, RULE_ALL, .shares = {75, 75, 0}});
    if (way == FORWARD)
        portfolio_add(portfolio,
                      (StrategySpec){way_back_new, 0, way, RULE_ALL, .shares = {12, 12, 20000}});
}
