/* Which strategies run for each method, and how they share the work. */
#ifndef SOLVER_TEAM_PORTFOLIO_H
#define SOLVER_TEAM_PORTFOLIO_H

#include "solver/search/search.h"

typedef struct {
    uint32_t early; /* of the work, against the others */
    uint32_t late;  /* the same, once the search has proved hard */
    uint32_t delay; /* it starts once the others have done this work for each of their shares */
} Shares;

typedef struct {
    StrategyMaker *make;
    uint32_t variant;
    Way way;
    uint32_t rules; /* with RULE_ALL it shares its thread's deadlock tests, and what that learns */
    Shares shares;
    uint32_t quota; /* work after which it retires, or 0 */
    bool both_ways; /* it needs the context of the opposite way too */
} StrategySpec;

enum { MAX_STRATEGIES = 12 };

typedef struct {
    StrategySpec specs[MAX_STRATEGIES];
    int32_t count;
} Portfolio;

void portfolio_add(Portfolio *portfolio, StrategySpec spec);

/* Macro moves and packing plans suit crates with a long way to go. Crates that have to be shuffled
 * about near the targets are better moved by single pushes, and if they are few, it pays to try
 * every way. */
typedef enum { TASK_HAULING, TASK_SHUFFLING_FEW, TASK_SHUFFLING_MANY, TASK_KINDS } TaskKind;

/* `course` is the forward one. */
TaskKind portfolio_task_kind(const Course *course, const Word *crates);

Portfolio portfolio_for(Method method, TaskKind kind);

#endif
