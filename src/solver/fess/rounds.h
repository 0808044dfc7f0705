/* A lane of feature-space search. Each round draws new tactics, makes a plan by searching the
 * opposite way, and follows it until the round's budget is spent. Budgets grow, and what the
 * judges learn and the positions where the two ways can meet carry over. */
#ifndef SOLVER_FESS_ROUNDS_H
#define SOLVER_FESS_ROUNDS_H

#include "solver/search/lane.h"

/* `variant` seeds the tactics. The kit must have its `other`. */
LaneMaker rounds_new;

#endif
