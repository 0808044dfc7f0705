/* The optimizer's entry: checks the given solution, runs the methods, and replays the result. */
#include "solver/optimizer.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "solver/optimize/walks.h"

static Quota open_quota(const OptimizerBudget *budget, double now)
{
    const uint64_t bytes = (uint64_t)budget->memory_mib << 20;
    return (Quota){
        .deadline = budget->seconds > 0 ? now + budget->seconds : HUGE_VAL,
        .work_limit = budget->positions > 0 ? budget->positions : UINT64_MAX,
        .bytes_left = bytes > 0 && bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX,
        .cancel = budget->watch ? &budget->watch->cancel : NULL,
        .progress = budget->watch ? &budget->watch->positions : NULL,
    };
}

static Limit limit_reached(const Quota *quota)
{
    static const Limit limits[] = {
        [QUOTA_OPEN] = LIMIT_NONE,
        [QUOTA_OUT_OF_TIME] = LIMIT_TIME,
        [QUOTA_OUT_OF_WORK] = LIMIT_POSITIONS,
        [QUOTA_CANCELLED] = LIMIT_CANCELLED,
    };
    return limits[quota->state];
}

Optimized optimizer_run(const Level *level, const Position *start, const char *solution,
                        Metric metric, const OptimizerBudget *budget)
{
    (void)metric; /* shorter walks help by either */
    const double began = clock_seconds();
    Quota quota = open_quota(budget, began);
    Optimized result = {0};
    Steps steps = {0};
    if (steps_read(&steps, solution, start, level)) {
        result.from_moves = (uint32_t)steps.count;
        result.from_pushes = (uint32_t)steps.pushes;
        walks_shorten(&steps, start, level, &quota);
        char *letters = steps_letters(&steps);
        steps_free(&steps);
        if (!steps_read(&steps, letters, start, level))
            abort();
        free(letters);
        result.solution = steps_letters(&steps);
        result.moves = (uint32_t)steps.count;
        result.pushes = (uint32_t)steps.pushes;
    }
    steps_free(&steps);
    result.limit = limit_reached(&quota);
    result.positions = quota.work;
    result.seconds = clock_seconds() - began;
    return result;
}

void optimized_free(Optimized *optimized)
{
    free(optimized->solution);
    optimized->solution = NULL;
}
