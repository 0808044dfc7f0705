/* Takes one crate at a time straight to a goal, and never takes a move back.
 *
 * That is all that a large open room needs, and there the other strategies drown in choices. Where
 * it does not work it soon gives up. It leaves most moves out, so it never claims a proof. */
#ifndef SOLVER_SEARCH_DIRECT_H
#define SOLVER_SEARCH_DIRECT_H

#include "solver/search/search.h"

/* For the forward direction. `variant` is not used. */
StrategyMaker direct_new;

#endif
