/* Running the optimizer on a worker thread. */
#include "game/session/shortener.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/session/worker.h"

struct ShorteningJob {
    ShorteningSetup setup;
    Position start;
    char *solution;
    Worker worker;
    Watch watch;
    Optimized result;
};

static void shorten(void *self)
{
    ShorteningJob *shortener = self;
    const ShorteningSetup *setup = &shortener->setup;
    const Budget budget = policy_limit(setup->policy, setup->budget);
    if (!policy_begin_search(setup->policy, &shortener->watch.cancel))
        return;
    shortener->result =
        optimizer_run(setup->level, &shortener->start, shortener->solution, setup->metric,
                      &(OptimizerBudget){.seconds = budget.seconds,
                                         .memory_mib = budget.memory_mib,
                                         .watch = &shortener->watch});
    policy_end_search(setup->policy);
}

ShorteningJob *shortener_start(const ShorteningSetup *setup)
{
    ShorteningJob *shortener = memory_new(1, sizeof *shortener);
    shortener->setup = *setup;
    position_copy(&shortener->start, setup->start, setup->level);
    shortener->solution = memory_copy_string(setup->solution);
    worker_start(&shortener->worker, shorten, shortener, setup->wake_fd);
    return shortener;
}

bool shortener_done(const ShorteningJob *shortener, double patience)
{
    return worker_done(&shortener->worker, patience);
}

const Position *shortener_origin(const ShorteningJob *shortener)
{
    return &shortener->start;
}

Optimized shortener_finish(ShorteningJob *shortener)
{
    shortener->watch.cancel = true;
    worker_finish(&shortener->worker);
    const Optimized result = shortener->result;
    free(shortener->solution);
    free(shortener);
    return result;
}
