/* Retargeting: short best-first searches, forward and backward by turns, each aimed at the other.
 *
 * Two searches that head for opposite ends seldom meet on the way. So each round here starts
 * somewhere along the best line of the last round in its own direction, and heads for a position on
 * the other direction's line. Each such position gives the estimate a new slope, which gets a
 * search past places where the true goals mislead it. No round ever claims a proof.
 *
 * Many levels have to be opened up before they can be put in order, above all those that start
 * nearly solved. So a variant starts each cycle of rounds with a dive, which gets as far from the
 * targets as it can, and often a second that does the same from the root. */
#ifndef SOLVER_SEARCH_RETARGET_H
#define SOLVER_SEARCH_RETARGET_H

#include "solver/search/search.h"

enum { RETARGET_PLAIN, RETARGET_DIVING };

/* For the forward direction. The context must have its `other`. `variant` is one of those above. */
StrategyMaker retarget_new;

#endif
