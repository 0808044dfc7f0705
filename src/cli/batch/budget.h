/* The budget that solve and optimize have for each level. */
#ifndef CLI_BATCH_BUDGET_H
#define CLI_BATCH_BUDGET_H

#include "cli/options/options.h"
#include "solver/optimizer.h"

/* The budget that --time, --memory, --threads, --max-positions, --bfs and --optimal ask for. */
Budget budget_from_options(const Options *options);

/* What is left for the optimizer once the solver has spent so many seconds and positions. */
OptimizerBudget budget_left(const Budget *budget, double seconds, uint64_t positions);

/* "time", "memory", "positions" or "interrupted". */
const char *limit_name(Limit limit);

#endif
