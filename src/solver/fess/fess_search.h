/* Feature-space search, in short rounds.
 *
 * A round draws new tactics, makes a packing plan by searching in the opposite direction, and
 * follows the plan until the round's budget is spent. Most rounds start part of the way along the
 * last round's best line, and plan afresh from there.
 * Learned deadlocks and stored positions carry over. No round ever claims a proof. */
#ifndef SOLVER_FESS_FESS_SEARCH_H
#define SOLVER_FESS_FESS_SEARCH_H

#include "solver/search/search.h"

/* For the forward direction. `variant` is added to the search's seed. The context must have its
 * `other`. */
StrategyMaker fess_search_new;

#endif
