/* The workers of one solver, and the threads that they run on. */
#ifndef SOLVER_CREW_H
#define SOLVER_CREW_H

#include "solver/worker.h"

/* A zeroed Crew has no workers. The first runs on the caller's thread. */
typedef struct {
    Worker *workers[MAX_LANES];
    int32_t hired, active;
} Crew;

/* Deals a portfolio's lanes out to at most `threads` workers, which are made from `pool`. */
void crew_assign(Crew *crew, Pool *pool, Search *search, const Course *forward, Portfolio portfolio,
                 uint32_t threads);

/* Runs the workers until there is a verdict or a limit is reached. Never jumps: a worker that runs
 * out of memory is marked as broken, and ends the run. */
void crew_run(Crew *crew, Allowance *allowance);

bool crew_broken(const Crew *crew);

/* Drops every lane. What was learned stays, unless `forget` is set or the worker is broken. */
void crew_release(Crew *crew, bool forget);

#endif
