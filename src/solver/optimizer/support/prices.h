/* Prices for goals: the dual solution of assigning each crate a goal of its own at least cost.
 *
 * Let each crate pick the goal whose cost plus price is lowest. Add those sums up, and take away
 * all the prices. For any prices of 0 or more, no assignment costs less than what is left. For the
 * prices found here, the best assignment costs exactly that. */
#ifndef SOLVER_OPTIMIZER_SUPPORT_PRICES_H
#define SOLVER_OPTIMIZER_SUPPORT_PRICES_H

#include <stddef.h>
#include <stdint.h>

enum { PRICES_MAX_GOALS = 128, PRICES_NEVER = 1 << 28 };

/* `costs` has a row of `goals` costs for each crate. Some assignment must avoid every cost of
 * PRICES_NEVER. Sets a price for each goal. */
void prices_find(const int32_t *costs, size_t crates, size_t goals, int32_t *prices);

#endif
