/* The optimizer's entry: it checks the given solution, shares the budget among the methods in
 * optimize/, and replays the result. */
#include "solver/optimizer.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "solver/optimizer/exact/exact.h"
#include "solver/optimizer/loops.h"
#include "solver/optimizer/sweeps.h"
#include "solver/optimizer/walks.h"

typedef struct {
    const Level *level;
    const Position *start;
    bool by_pushes;
    Quota quota;
    Steps best;
    SolutionLength lower_bound; /* proved: no solution is shorter */
    bool short_of_memory;
} Optimization;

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

static bool proved(const Optimization *job)
{
    return job->lower_bound >= steps_length(&job->best, job->by_pushes);
}

/* The exact search's work for each unit of the sweeps'. It gets little where it is unlikely to
 * finish, but some, since a solution that wastes nothing is quickly proved on any level. */
static double exact_share(const ExactSearch *exact)
{
    const double arrangements = exact_arrangements(exact);
    return arrangements < 1e6 ? 4 : arrangements < 1e9 ? 1 : 1.0 / 32;
}

/* Takes turns between sweeps and the exact search, until there is a proof or both have ended. */
static void search(Optimization *job)
{
    Quota *quota = &job->quota;
    Sweeper *sweeper = sweeper_new(job->level, job->start, job->by_pushes, quota);
    ExactSearch *exact = exact_new(job->level, job->start, job->by_pushes, quota);
    SweepsState sweeps = SWEEPS_GO_ON;
    while ((sweeps == SWEEPS_GO_ON || exact) && !proved(job) && quota_check(quota)) {
        const uint64_t before = quota->work;
        if (sweeps == SWEEPS_GO_ON)
            sweeps = sweeper_run(sweeper, &job->best);
        if (!exact)
            continue;
        const double work = (double)(quota->work - before) * exact_share(exact);
        const bool more =
            exact_run(exact, sweeps == SWEEPS_GO_ON ? (uint64_t)work + 1 : UINT64_MAX, &job->best);
        job->lower_bound = exact_lower_bound(exact);
        if (!more) {
            job->short_of_memory = true; /* unless it ended on a proof or the quota */
            exact_free(exact);
            exact = NULL;
        }
    }
    job->short_of_memory |= sweeps == SWEEPS_OUT_OF_MEMORY;
    exact_free(exact);
    sweeper_free(sweeper);
}

static Limit limit_reached(const Optimization *job)
{
    if (proved(job))
        return LIMIT_NONE;
    switch (job->quota.state) {
    case QUOTA_OUT_OF_TIME:
        return LIMIT_TIME;
    case QUOTA_OUT_OF_WORK:
        return LIMIT_POSITIONS;
    case QUOTA_CANCELLED:
        return LIMIT_CANCELLED;
    case QUOTA_OPEN:
        break;
    }
    return job->short_of_memory ? LIMIT_MEMORY : LIMIT_NONE;
}

/* Plays the best steps through the move function, which also drops any after an earlier win. If
 * they fail, which takes a collision of hashes, the given solution stands. */
static void replay_best(Optimization *job, const Steps *given)
{
    char *letters = steps_letters(&job->best);
    steps_free(&job->best);
    if (!steps_read(&job->best, letters, job->start, job->level)) {
        steps_copy(&job->best, given);
        job->lower_bound = 0;
    }
    free(letters);
}

static Optimized shorten(Optimization *job, const Steps *given)
{
    steps_copy(&job->best, given);
    if (given->count > 0) {
        loops_remove(&job->best, job->start, job->level, &job->quota);
        walks_shorten(&job->best, job->start, job->level, &job->quota);
        if (quota_check(&job->quota))
            search(job);
        replay_best(job, given);
    }
    const SolutionLength length = steps_length(&job->best, job->by_pushes);
    return (Optimized){
        .solution = steps_letters(&job->best),
        .moves = (uint32_t)job->best.count,
        .pushes = (uint32_t)job->best.pushes,
        .from_moves = (uint32_t)given->count,
        .from_pushes = (uint32_t)given->pushes,
        .optimal = length_without_tie_break(job->lower_bound) >= length_without_tie_break(length),
        .tie_break_optimal = proved(job),
        .limit = limit_reached(job),
        .positions = job->quota.work,
    };
}

Optimized optimizer_run(const Level *level, const Position *start, const char *solution,
                        Metric metric, const OptimizerBudget *budget)
{
    const double began = clock_seconds();
    Optimization job = {.level = level,
                        .start = start,
                        .by_pushes = metric == METRIC_PUSHES,
                        .quota = open_quota(budget, began)};
    Optimized result = {0};
    Steps given = {0};
    if (steps_read(&given, solution, start, level))
        result = shorten(&job, &given);
    steps_free(&given);
    steps_free(&job.best);
    result.seconds = clock_seconds() - began;
    return result;
}

void optimized_free(Optimized *optimized)
{
    free(optimized->solution);
    optimized->solution = NULL;
}
