/* Background work. */
#include "game/session/job.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"

/* If the pipe is full, its reader is about to wake anyway. */
static void wake(int fd)
{
    while (write(fd, "", 1) < 0 && errno == EINTR)
        continue;
}

/* Of the thread and the job's owner, whichever is the second to finish with it releases it. */
static void *run_when_idle(void *self)
{
    Job *job = self;
    const JobSetup setup = job->setup;
    policy_give_way(&(Policy){.low_priority = true});
    setup.work(setup.context, &setup.budget);
    if (atomic_exchange(&job->done, true))
        setup.release(setup.context);
    else
        wake(setup.wake_fd);
    close(setup.wake_fd);
    return NULL;
}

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
    wake(setup->wake_fd);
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
    if (setup->release) {
        pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
        job->setup.wake_fd =
            fcntl(setup->wake_fd, F_DUPFD_CLOEXEC, 0); /* it may outlast the pipe */
    }
    /* Signals are for the thread that started us, whose waits they must be able to interrupt. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    job->threaded =
        pthread_create(&job->thread, &attributes, setup->release ? run_when_idle : run, job) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (!job->threaded && setup->release) {
        close(job->setup.wake_fd);
        job->done = job->turned_away = true;
    } else if (!job->threaded) {
        run(job);
    }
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

void job_abandon(Job *job)
{
    job->watch.cancel = true;
    if (atomic_exchange(&job->done, true))
        job->setup.release(job->setup.context);
}
