/* Which strategies run for each method, and how they share the work. */
#ifndef SOLVER_TEAM_PORTFOLIO_H
#define SOLVER_TEAM_PORTFOLIO_H

#include "solver/search/search.h"

typedef struct {
    StrategyMaker *make;
    uint32_t variant;
    Way way;
    uint32_t rules; /* with RULE_ALL it shares its thread's deadlock tests, and what that learns */
    uint32_t share; /* of the work, against the others */
    uint32_t delay; /* it starts once the others have done this work for each of their shares */
    uint32_t quota; /* work after which it retires, or 0 */
    bool both_ways; /* it needs the context of the opposite way too */
} StrategySpec;

typedef struct {
    const StrategySpec *specs;
    int32_t count;
} Portfolio;

/* The strategies for a question about these crates. `course` is the forward one. */
Portfolio portfolio_for(Method method, const Course *course, const Word *crates);

#endif
