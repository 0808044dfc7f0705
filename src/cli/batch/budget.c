/* Making a budget from the command line, and sharing it between the solver and the optimizer. */
#include "cli/batch/budget.h"

/* A limit of 0 would be no limit, so a budget that is used up still leaves this much. */
static const double least_seconds = 0.001;
static const uint64_t least_positions = 1;

Budget budget_from_options(const Options *options)
{
    const OptionValue *time = &options->values[OPTION_TIME];
    return (Budget){
        .method = options_given(options, OPTION_BFS)
                      ? METHOD_BFS
                      : (Method)options_number(options, OPTION_OPTIMAL),
        .seconds = time->given ? time->seconds : (double)SOLVER_DEFAULT_SECONDS,
        .memory_mib = options_number(options, OPTION_MEMORY),
        .positions = options->values[OPTION_MAX_POSITIONS].number,
        .threads = options_number(options, OPTION_THREADS),
    };
}

OptimizerBudget budget_left(const Budget *budget, double seconds, uint64_t positions)
{
    OptimizerBudget left = {.memory_mib = budget->memory_mib, .watch = budget->watch};
    left.seconds = budget->seconds > seconds ? budget->seconds - seconds : least_seconds;
    if (budget->positions > 0)
        left.positions =
            budget->positions > positions ? budget->positions - positions : least_positions;
    return left;
}

const char *limit_name(Limit limit)
{
    switch (limit) {
    case LIMIT_MEMORY:
        return "memory";
    case LIMIT_POSITIONS:
        return "positions";
    case LIMIT_CANCELLED:
        return "interrupted";
    default:
        return "time";
    }
}
