/* Which strategies run for each method. */
#include "solver/team/portfolio.h"

#include "base/memory.h"
#include "solver/fess/fess_search.h"
#include "solver/search/direct.h"
#include "solver/search/optimal.h"
#include "solver/search/prover.h"
#include "solver/search/push_search.h"
#include "solver/search/retarget.h"
#include <assert.h>

/* Crates that are this many pushes from a target, on average, make a position one of hauling. */
enum { HAULING_PUSHES = 6, FEW_CRATES = 23 };

/* Each strategy has its shares for each TaskKind. The direct one soon retires, so its huge share
 * only means that it runs without a break. */
static const struct {
    StrategySpec spec;
    Shares shares[TASK_KINDS];
} fastest[] = {
    {{fess_search_new, 0, FORWARD, RULE_ALL, .both_ways = true},
     {{36, 40, 10000}, {6, 10, 20000}, {6, 18, 20000}}},
    {{breadth_first_new, 0, FORWARD, RULE_FREEZE, .quota = 10000},
     {{2, 2, 0}, {2, 2, 0}, {2, 2, 0}}},
    {{best_first_new, 0, FORWARD, RULE_ALL, .both_ways = false},
     {{5, 4, 3000}, {13, 12, 3000}, {13, 4, 3000}}},
    {{best_first_new, 0, BACKWARD, RULE_ALL, .both_ways = false},
     {{1, 2, 3000}, {6, 12, 3000}, {3, 3, 3000}}},
    {{retarget_new, RETARGET_DIVING, FORWARD, RULE_ALL, .both_ways = true},
     {{1, 8, 100000}, {3, 20, 60000}, {3, 18, 60000}}},
    {{prover_new, 0, FORWARD, RULE_ALL, .both_ways = false},
     {{3, 2, 5000}, {2, 2, 5000}, {2, 2, 5000}}},
    {{direct_new, 0, FORWARD, RULE_ALL, .both_ways = false},
     {{10000, 10000, 10000}, {10000, 10000, 10000}, {10000, 10000, 10000}}},
    {{retarget_new, RETARGET_PLAIN, FORWARD, RULE_ALL, .both_ways = true},
     {{6, 6, 40000}, {20, 9, 8000}, {28, 14, 8000}}},
};

static const StrategySpec alone[] = {
    [METHOD_BFS] = {breadth_first_new, 0, FORWARD, RULE_FREEZE | RULE_CORRAL, .shares = {1, 1, 0}},
    [METHOD_FEWEST_MOVES] = {optimal_new, METHOD_FEWEST_MOVES, FORWARD, RULE_ALL,
                             .shares = {1, 1, 0}},
    [METHOD_FEWEST_PUSHES] = {optimal_new, METHOD_FEWEST_PUSHES, FORWARD, RULE_ALL,
                              .shares = {1, 1, 0}},
};

void portfolio_add(Portfolio *portfolio, StrategySpec spec)
{
    assert(portfolio->count < MAX_STRATEGIES);
    portfolio->specs[portfolio->count++] = spec;
}

TaskKind portfolio_task_kind(const Course *course, const Word *crates)
{
    int64_t pushes = 0;
    EACH_CELL (crate, crates, course->grid->words)
        pushes += course->nearest[crate];
    if (pushes >= (int64_t)HAULING_PUSHES * course->goal_count)
        return TASK_HAULING;
    return course->goal_count <= FEW_CRATES ? TASK_SHUFFLING_FEW : TASK_SHUFFLING_MANY;
}

Portfolio portfolio_for(Method method, TaskKind kind)
{
    if (method != METHOD_FASTEST)
        return (Portfolio){{alone[method]}, 1};
    Portfolio portfolio = {0};
    for (size_t i = 0; i < COUNT_OF(fastest); i++) {
        StrategySpec spec = fastest[i].spec;
        spec.shares = fastest[i].shares[kind];
        portfolio_add(&portfolio, spec);
    }
    return portfolio;
}
