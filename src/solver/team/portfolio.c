/* Which strategies run for each method. */
#include "solver/team/portfolio.h"

#include "base/memory.h"
#include "solver/fess/fess_search.h"
#include "solver/search/direct.h"
#include "solver/search/optimal.h"
#include "solver/search/prover.h"
#include "solver/search/push_search.h"
#include "solver/search/retarget.h"

/* Crates that are this many pushes from a target, on average, make a position one of hauling. */
enum { HAULING_PUSHES = 6 };

/* Both portfolios have the same strategies. Macro moves and packing plans suit crates with a long
 * way to go; crates that have to be shuffled about near the targets are better moved by single
 * pushes. The direct strategy soon retires, so its huge share only means that it runs without a
 * break. */
static const StrategySpec hauling[] = {
    {fess_search_new, 0, FORWARD, RULE_ALL, .share = 36, .delay = 10000, .both_ways = true},
    {breadth_first_new, 0, FORWARD, RULE_FREEZE, .share = 2, .quota = 10000},
    {best_first_new, 0, FORWARD, RULE_ALL, .share = 5, .delay = 3000},
    {best_first_new, 0, BACKWARD, RULE_ALL, .share = 1, .delay = 3000},
    {fess_search_new, 0, BACKWARD, RULE_ALL, .share = 3, .delay = 60000, .both_ways = true},
    {prover_new, 0, FORWARD, RULE_ALL, .share = 3, .delay = 5000},
    {direct_new, 0, FORWARD, RULE_ALL, .share = 10000, .delay = 10000},
    {retarget_new, 0, FORWARD, RULE_ALL, .share = 6, .delay = 40000, .both_ways = true},
};

static const StrategySpec shuffling[] = {
    {fess_search_new, 0, FORWARD, RULE_ALL, .share = 5, .delay = 20000, .both_ways = true},
    {breadth_first_new, 0, FORWARD, RULE_FREEZE, .share = 2, .quota = 10000},
    {best_first_new, 0, FORWARD, RULE_ALL, .share = 13, .delay = 3000},
    {best_first_new, 0, BACKWARD, RULE_ALL, .share = 3, .delay = 3000},
    {fess_search_new, 0, BACKWARD, RULE_ALL, .share = 1, .delay = 100000, .both_ways = true},
    {prover_new, 0, FORWARD, RULE_ALL, .share = 2, .delay = 5000},
    {direct_new, 0, FORWARD, RULE_ALL, .share = 10000, .delay = 10000},
    {retarget_new, 0, FORWARD, RULE_ALL, .share = 28, .delay = 8000, .both_ways = true},
};

static const StrategySpec alone[] = {
    [METHOD_BFS] = {breadth_first_new, 0, FORWARD, RULE_FREEZE | RULE_CORRAL, .share = 1},
    [METHOD_FEWEST_MOVES] = {optimal_new, METHOD_FEWEST_MOVES, FORWARD, RULE_ALL, .share = 1},
    [METHOD_FEWEST_PUSHES] = {optimal_new, METHOD_FEWEST_PUSHES, FORWARD, RULE_ALL, .share = 1},
};

static bool needs_hauling(const Course *course, const Word *crates)
{
    int64_t pushes = 0;
    EACH_CELL (crate, crates, course->grid->words)
        pushes += course->nearest[crate];
    return pushes >= (int64_t)HAULING_PUSHES * course->goal_count;
}

Portfolio portfolio_for(Method method, const Course *course, const Word *crates)
{
    if (method != METHOD_FASTEST)
        return (Portfolio){&alone[method], 1};
    if (needs_hauling(course, crates))
        return (Portfolio){hauling, (int32_t)COUNT_OF(hauling)};
    return (Portfolio){shuffling, (int32_t)COUNT_OF(shuffling)};
}
