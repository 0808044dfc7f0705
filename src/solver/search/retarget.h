/* Retargeting: short best-first searches, forward and backward by turns, each aimed at the other.
 *
 * Two searches that head for opposite ends seldom meet on the way. So each round here starts
 * somewhere along the best line of the last round in its own direction, and heads for a position on
 * the other direction's line. Each such position gives the estimate a new slope, which gets a
 * search past places where the true goals mislead it. No round ever claims a proof. */
#ifndef SOLVER_SEARCH_RETARGET_H
#define SOLVER_SEARCH_RETARGET_H

#include "solver/search/search.h"

/* The context must have its `other`, whose direction has the first round. `variant` is added to the
 * search's seed. */
StrategyMaker retarget_new;

#endif
