/* Proofs that a large position is dead, from a few of its crates. */
#ifndef SOLVER_SEARCH_PROVER_H
#define SOLVER_SEARCH_PROVER_H

#include "solver/board/hauls.h"
#include "solver/search/lane.h"

/* Takes away every crate that moves freely, again and again, and probes the core that
 * is left. True if that proves the settled state dead; the judge then knows the pattern. */
bool prove_core_dead(const Kit *kit, Hauler *hauler, const State *state, int32_t budget);

/* A lane that probes ever larger parts of the root, with ever larger budgets. */
LaneMaker prover_new;

#endif
