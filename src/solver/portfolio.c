/* Which strategies run for each method. */
#include "solver/portfolio.h"

#include "base/memory.h"
#include "solver/fess/fess_search.h"
#include "solver/search/direct.h"
#include "solver/search/optimal.h"
#include "solver/search/prover.h"
#include "solver/search/push_search.h"

static const StrategySpec fastest[] = {
    {fess_search_new, 0, FORWARD, RULE_ALL, .share = 8, .delay = 20000, .both_ways = true},
    {push_search_new, ORDER_BREADTH_FIRST, FORWARD, RULE_FREEZE, .share = 1, .quota = 10000},
    {push_search_new, ORDER_BEST_FIRST, FORWARD, RULE_ALL, .share = 2, .delay = 5000},
    {push_search_new, ORDER_BEST_FIRST, BACKWARD, RULE_ALL, .share = 2, .delay = 5000},
    {fess_search_new, 0, BACKWARD, RULE_ALL, .share = 2, .delay = 100000, .both_ways = true},
    {direct_new, 0, FORWARD, RULE_ALL, .share = 64, .delay = 20000},
    {prover_new, 0, FORWARD, RULE_ALL, .share = 1, .delay = 10000},
};

static const StrategySpec alone[] = {
    [METHOD_BFS] = {push_search_new, ORDER_BREADTH_FIRST, FORWARD, RULE_FREEZE | RULE_CORRAL,
                    .share = 1},
    [METHOD_FEWEST_MOVES] = {optimal_new, METHOD_FEWEST_MOVES, FORWARD, RULE_ALL, .share = 1},
    [METHOD_FEWEST_PUSHES] = {optimal_new, METHOD_FEWEST_PUSHES, FORWARD, RULE_ALL, .share = 1},
};

Portfolio portfolio_for(Method method)
{
    if (method == METHOD_FASTEST)
        return (Portfolio){fastest, (int32_t)COUNT_OF(fastest)};
    return (Portfolio){&alone[method], 1};
}
