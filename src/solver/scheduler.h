/* Runs a search on one thread or several, and makes room when its memory is full.
 *
 * The first thread is the caller's. It does the same work whether it is alone or has a second
 * beside it, so a second thread can only add verdicts. The others search the same position with
 * other seeds, and the first verdict ends them all. */
#ifndef SOLVER_SCHEDULER_H
#define SOLVER_SCHEDULER_H

#include "solver/search_thread.h"

typedef struct {
    uint32_t threads;  /* from 1; at most SOLVER_MAX_THREADS are used */
    bool low_priority; /* for the threads after the first */
    size_t memory;     /* in bytes, for all of them */
    bool divisible;    /* whether the seed changes the search, so that more searches are of use */
} Resources;

typedef struct ThreadSlot ThreadSlot;

/* A zeroed Scheduler is ready for use. */
typedef struct {
    SearchTask task;
    uint32_t next_attempt; /* no thread has begun a search with this number, or a higher one */
    ThreadSlot *slots[SOLVER_MAX_THREADS]; /* each is made when first needed */
} Scheduler;

/* Sets the task for the runs that follow. Searches are numbered from `first_attempt`, and those
 * with different numbers make different choices. */
void scheduler_assign(Scheduler *scheduler, const SearchTask *task, uint32_t first_attempt);

/* Carries the task on until there is a verdict or a limit is reached. Never jumps. */
void scheduler_run(Scheduler *scheduler, const Resources *resources, Limits *limits);

/* The search that has a verdict, or NULL. */
Search *scheduler_winner(const Scheduler *scheduler);

/* The first thread's search, or NULL. */
const Search *scheduler_first(const Scheduler *scheduler);

/* The bytes that the threads hold. */
size_t scheduler_memory(const Scheduler *scheduler);

/* Drops the searches, and keeps what was learned about the level. */
void scheduler_release(Scheduler *scheduler);

/* Frees everything, and leaves the scheduler zeroed. */
void scheduler_free(Scheduler *scheduler);

#endif
