/* One piece of work at a time on another thread, which says when it is done through a pipe. */
#ifndef GAME_SESSION_WORKER_H
#define GAME_SESSION_WORKER_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Zeroed, it is idle. It must not move while it is busy. */
typedef struct {
    bool busy; /* started, and not yet finished with worker_finish() */
    bool threaded;
    pthread_t thread;
    atomic_bool done;
    void (*work)(void *context);
    void *context;
    int wake_fd;
} Worker;

/* Calls work(context), and then writes a byte to `wake_fd`. If no thread can be had, the work is
 * done before this returns. */
void worker_start(Worker *worker, void (*work)(void *context), void *context, int wake_fd);

/* Whether a busy worker is done, or gets done within `patience` seconds. */
bool worker_done(const Worker *worker, double patience);

/* Waits for the work, if there is any. Only then may what it wrote be read. */
void worker_finish(Worker *worker);

#endif
