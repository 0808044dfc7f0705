/* The relay: it joins a forward line to a backward one in stages.
 *
 * On a large board, two positions differ in several places that have little to do with each other.
 * Each stage settles one of those, as a sub-level in which the finished and the distant crates are
 * walls, and the next stage goes on from there. It never claims a proof. */
#ifndef SOLVER_TEAM_RELAY_H
#define SOLVER_TEAM_RELAY_H

#include "solver/team/portfolio.h"

/* Adds the relay to a portfolio. portfolio_for() leaves it out, since its sub-levels use that. */
void relay_enlist(Portfolio *portfolio, TaskKind kind);

#endif
