/* A team: the strategies that work on one search, taking turns by work done. */
#ifndef SOLVER_TEAM_TEAM_H
#define SOLVER_TEAM_TEAM_H

#include "solver/team/portfolio.h"

typedef struct {
    StrategySpec spec;
    Strategy *strategy; /* made at its first turn */
    uint64_t work;
    uint64_t usage; /* its work for each of its shares: the one with the least goes next */
    bool retired;
} StrategyRun;

/* Its strategies point into it, so it must not be moved. */
typedef struct {
    SearchContext contexts[2]; /* by Way */
    StrategyRun runs[MAX_STRATEGIES];
    int32_t run_count;
    uint64_t work;
} Team;

void team_init(Team *team, const SearchContext *forward, const Portfolio *portfolio);

/* Forgets the strategies, so that their memory can be freed. Each is made anew at its next turn. */
void team_dismiss(Team *team);

/* The context for a direction. The backward one is made on first use. */
const SearchContext *team_context(Team *team, Way way);

/* Gives the strategies turns until the counter's work reaches `until`, and returns true. Returns
 * false sooner if the counter is stopped, or no strategy has more to try. */
bool team_run(Team *team, uint64_t until);

#endif
