/* One thread's share of the searching: some of the portfolio's lanes, taking turns by work done. */
#ifndef SOLVER_WORKER_H
#define SOLVER_WORKER_H

#include "solver/portfolio.h"

typedef struct {
    Entrant entrant;
    Lane *lane; /* made at its first turn */
    uint64_t work;
    bool retired;
} Runner;

/* It must stay where it is. */
typedef struct {
    jmp_buf escape;
    Effort effort;
    Pool lasting; /* for what holds for the whole level: the forward judge */
    Pool passing; /* for what belongs to one search */
    Judge *judge;
    bool broken; /* memory ran out in the middle of something; only worker_forget() is safe */
    Kit kits[2]; /* by Way */
    Runner runners[MAX_LANES];
    int32_t runner_count;
    uint32_t load; /* the sum of their shares */
} Worker;

/* The worker must be zeroed. */
void worker_init(Worker *worker, Ration *ration);

/* Sets a worker to a search, with no lanes. Allocates nothing. */
void worker_assign(Worker *worker, Search *search, const Course *forward);
void worker_enter(Worker *worker, const Entrant *entrant);

/* The thread's tools for a way, made on first use. May jump to the worker's escape. */
const Kit *worker_kit(Worker *worker, Way way);

/* Runs the lanes until the effort is stopped or none has more to try. */
void worker_run(Worker *worker);

/* Drops the lanes; the second also drops what was learned about the level. */
void worker_release(Worker *worker);
void worker_forget(Worker *worker);

#endif
