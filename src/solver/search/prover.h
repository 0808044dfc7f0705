/* Proofs that a large position is dead, from a few of its crates. */
#ifndef SOLVER_SEARCH_PROVER_H
#define SOLVER_SEARCH_PROVER_H

#include "solver/board/macro.h"
#include "solver/search/search.h"

/* Takes away every crate that moves freely, again and again, and probes the core that is left. True
 * if that proves the settled state dead; the pattern is then learned. */
bool prove_core_dead(const SearchContext *context, MacroGen *generator, const SearchState *state,
                     int32_t budget);

/* A strategy that probes ever larger parts of the root, with ever larger budgets. */
StrategyMaker prover_new;

#endif
