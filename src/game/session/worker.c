/* Background work. */
#include "game/session/worker.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "solver/solver.h"

static void *run(void *self)
{
    Worker *worker = self;
    worker->work(worker->context);
    worker->done = true;
    /* If the pipe is full, its reader is about to wake anyway. */
    while (write(worker->wake_fd, "", 1) < 0 && errno == EINTR)
        continue;
    return NULL;
}

void worker_start(Worker *worker, void (*work)(void *context), void *context, int wake_fd)
{
    assert(!worker->busy);
    worker->busy = true;
    worker->done = false;
    worker->work = work;
    worker->context = context;
    worker->wake_fd = wake_fd;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES);
    /* Signals are for the thread that started us, whose waits they must be able to interrupt. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    worker->threaded = pthread_create(&worker->thread, &attributes, run, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (!worker->threaded)
        run(worker);
}

bool worker_done(const Worker *worker, double patience)
{
    const struct timespec pause = {.tv_nsec = 200000};
    const double deadline = clock_seconds() + patience;
    while (worker->busy && !worker->done && clock_seconds() < deadline)
        nanosleep(&pause, NULL);
    return worker->busy && worker->done;
}

void worker_finish(Worker *worker)
{
    if (worker->busy && worker->threaded)
        pthread_join(worker->thread, NULL);
    worker->busy = false;
}
