/* A team: the strategies that work on one search, taking turns by work done. */
#ifndef SOLVER_TEAM_TEAM_H
#define SOLVER_TEAM_TEAM_H

#include "solver/team/portfolio.h"

enum { MAX_STRATEGIES = 12 };

typedef struct {
    StrategySpec spec;
    Strategy *strategy; /* made at its first turn */
    uint64_t work;
    bool retired;
} StrategyRun;

/* Its strategies point into it, so it must not be moved. */
typedef struct {
    SearchContext contexts[2]; /* by Way */
    StrategyRun runs[MAX_STRATEGIES];
    int32_t run_count;
} Team;

/* A team with no strategies yet. */
void team_init(Team *team, const SearchContext *forward);

void team_add(Team *team, Portfolio portfolio);

/* The context for a direction. The backward one is made on first use. */
const SearchContext *team_context(Team *team, Way way);

/* Gives the strategies turns until the counter's work reaches `until`, and returns true. Returns
 * false sooner if the counter is stopped, or no strategy has more to try. */
bool team_run(Team *team, uint64_t until);

#endif
