/* A strategy of feature-space search. Each round draws new tactics, makes a plan by searching the
 * opposite way, and follows it until the round's budget is spent. Budgets grow, and what the
 * deadlock tests learn and the positions where the two ways can meet carry over. */
#ifndef SOLVER_FESS_FESS_SEARCH_H
#define SOLVER_FESS_FESS_SEARCH_H

#include "solver/search/search.h"

/* `variant` seeds the tactics. The context must have its `other`. */
StrategyMaker fess_search_new;

#endif
