/* The way back: pushes that put the crates as they stood earlier in the game. If there is one, the
 * position is solvable exactly if that earlier one is. This gives no verdict. */
#ifndef SOLVER_REJOIN_WAY_BACK_H
#define SOLVER_REJOIN_WAY_BACK_H

#include "solver/search/search.h"

/* For the forward direction, in a search that has a game. `variant` is not used. */
StrategyMaker way_back_new;

#endif
