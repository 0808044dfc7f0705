/* Which lanes run for each method. */
#include "solver/portfolio.h"

#include "base/memory.h"
#include "solver/optimal.h"
#include "solver/sweep.h"

static const Entrant fastest[] = {
    {sweep_new, SWEEP_BREADTH, FORWARD, RULE_FREEZE, 1, 0, 10000, true},
    {sweep_new, SWEEP_GREEDY, FORWARD, RULE_ALL, 1, 10000, 0, true},
    {sweep_new, SWEEP_GREEDY, BACKWARD, RULE_ALL, 1, 10000, 0, true},
};

static const Entrant alone[] = {
    [METHOD_BFS] = {sweep_new, SWEEP_BREADTH, FORWARD, RULE_FREEZE | RULE_CORRAL, .share = 1},
    [METHOD_FEWEST_MOVES] = {optimal_new, METHOD_FEWEST_MOVES, FORWARD, RULE_ALL, .share = 1},
    [METHOD_FEWEST_PUSHES] = {optimal_new, METHOD_FEWEST_PUSHES, FORWARD, RULE_ALL, .share = 1},
};

Portfolio portfolio_for(Method method)
{
    if (method == METHOD_FASTEST)
        return (Portfolio){fastest, (int32_t)COUNT_OF(fastest)};
    return (Portfolio){&alone[method], 1};
}
