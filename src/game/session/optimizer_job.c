/* Running the optimizer as a job. */
#include "game/session/optimizer_job.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/session/job.h"

struct OptimizerJob {
    const Level *level;
    Position start;
    char *solution;
    Metric metric;
    Job job;
    Optimized result;
};

static void shorten(void *self, const Budget *budget)
{
    OptimizerJob *shortener = self;
    shortener->result = optimizer_run(
        shortener->level, &shortener->start, shortener->solution, shortener->metric,
        &(OptimizerBudget){budget->seconds, budget->memory_mib, .watch = budget->watch});
}

OptimizerJob *optimizer_job_start(const OptimizerJobSetup *setup)
{
    OptimizerJob *shortener = memory_new(1, sizeof *shortener);
    shortener->level = setup->level;
    shortener->metric = setup->metric;
    position_copy(&shortener->start, setup->start, setup->level);
    shortener->solution = memory_copy_string(setup->solution);
    job_start(&shortener->job, &(JobSetup){shorten, shortener, setup->budget, setup->policy,
                                           .wake_fd = setup->wake_fd});
    return shortener;
}

bool optimizer_job_done(const OptimizerJob *shortener, double patience)
{
    return job_done(&shortener->job, patience);
}

const Position *optimizer_job_origin(const OptimizerJob *shortener)
{
    return &shortener->start;
}

Optimized optimizer_job_finish(OptimizerJob *shortener)
{
    job_stop(&shortener->job);
    const Optimized result = shortener->result;
    free(shortener->solution);
    free(shortener);
    return result;
}
