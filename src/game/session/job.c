/* Background work. */
#include "game/session/job.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"

static void *run(void *self)
{
    Job *job = self;
    const JobSetup *setup = &job->setup;
    job->turned_away = !setup->light && !policy_begin_search(setup->policy, &job->watch.cancel);
    if (setup->light)
        policy_give_way(setup->policy);
    if (!job->turned_away)
        setup->work(setup->context, &setup->budget);
    if (!job->turned_away && !setup->light)
        policy_end_search(setup->policy);
    job->done = true;
    /* If the pipe is full, its reader is about to wake anyway. */
    while (write(setup->wake_fd, "", 1) < 0 && errno == EINTR)
        continue;
    return NULL;
}

void job_start(Job *job, const JobSetup *setup)
{
    assert(!job->busy);
    *job = (Job){.busy = true, .setup = *setup};
    job->setup.budget = policy_limit(setup->policy, setup->budget);
    job->setup.budget.watch = &job->watch;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES);
    /* Signals are for the thread that started us, whose waits they must be able to interrupt. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    job->threaded = pthread_create(&job->thread, &attributes, run, job) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (!job->threaded)
        run(job);
}

bool job_done(const Job *job, double patience)
{
    const struct timespec pause = {.tv_nsec = 200000};
    const double deadline = clock_seconds() + patience;
    while (job->busy && !job->done && clock_seconds() < deadline)
        nanosleep(&pause, NULL);
    return job->busy && job->done;
}

void job_wait(Job *job)
{
    if (job->busy && job->threaded)
        pthread_join(job->thread, NULL);
    job->busy = false;
}

void job_stop(Job *job)
{
    job->watch.cancel = true;
    job_wait(job);
}
