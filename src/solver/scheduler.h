/* The threads of one solver, and the threads that they run on. */
#ifndef SOLVER_SCHEDULER_H
#define SOLVER_SCHEDULER_H

#include "solver/search_thread.h"

/* A zeroed Scheduler has no threads. The first runs on the caller's thread. */
typedef struct {
    SearchThread *threads[MAX_STRATEGIES];
    int32_t made, active;
} Scheduler;

/* Deals a portfolio's strategies out to at most `threads` threads, which are made from `pool`. */
void scheduler_assign(Scheduler *scheduler, Pool *pool, Search *search, const Course *forward,
                      Portfolio portfolio, uint32_t threads);

/* Runs the threads until there is a verdict or a limit is reached. Never jumps: a thread that runs
 * out of memory is marked as broken, and ends the run. */
void scheduler_run(Scheduler *scheduler, Limits *limits);

bool scheduler_broken(const Scheduler *scheduler);

/* Drops every strategy. What was learned stays, unless `forget` is set or the thread is broken. */
void scheduler_release(Scheduler *scheduler, bool forget);

#endif
