/* Which strategies run for each method. */
#include "solver/portfolio.h"

#include "base/memory.h"
#include "solver/fess/fess_search.h"
#include "solver/search/direct.h"
#include "solver/search/optimal.h"
#include "solver/search/prover.h"
#include "solver/search/push_search.h"

/* The direct strategy soon retires, so its huge share only means that it runs without a break. */
static const StrategySpec fastest[] = {
    {fess_search_new, 0, FORWARD, RULE_ALL, .share = 12, .delay = 20000, .both_ways = true},
    {breadth_first_new, 0, FORWARD, RULE_FREEZE, .share = 2, .quota = 10000},
    {best_first_new, 0, FORWARD, RULE_ALL, .share = 5, .delay = 3000},
    {best_first_new, 0, BACKWARD, RULE_ALL, .share = 4, .delay = 3000},
    {fess_search_new, 0, BACKWARD, RULE_ALL, .share = 3, .delay = 100000, .both_ways = true},
    {prover_new, 0, FORWARD, RULE_ALL, .share = 1, .delay = 5000},
    {direct_new, 0, FORWARD, RULE_ALL, .share = 10000, .delay = 10000},
};

static const StrategySpec alone[] = {
    [METHOD_BFS] = {breadth_first_new, 0, FORWARD, RULE_FREEZE | RULE_CORRAL, .share = 1},
    [METHOD_FEWEST_MOVES] = {optimal_new, METHOD_FEWEST_MOVES, FORWARD, RULE_ALL, .share = 1},
    [METHOD_FEWEST_PUSHES] = {optimal_new, METHOD_FEWEST_PUSHES, FORWARD, RULE_ALL, .share = 1},
};

Portfolio portfolio_for(Method method)
{
    if (method == METHOD_FASTEST)
        return (Portfolio){fastest, (int32_t)COUNT_OF(fastest)};
    return (Portfolio){&alone[method], 1};
}
