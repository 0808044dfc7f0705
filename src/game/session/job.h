/* A job: the one way to have work done in the background.
 *
 * It runs one piece of work at a time on another thread, within the policy's limits, and writes a
 * byte to a pipe when that is done. */
#ifndef GAME_SESSION_JOB_H
#define GAME_SESSION_JOB_H

#include <pthread.h>

#include "game/session/policy.h"

typedef struct {
    /* It is given the budget, cut down to the policy's ceilings and with the job's watch. */
    void (*work)(void *context, const Budget *budget);
    void *context;
    Budget budget;
    const Policy *policy;
    bool light; /* it is no search, so it needs no turn */
    int wake_fd;

    /* Setting this makes it an idle job, which runs only when a processor has nothing else to do.
     * Nobody may wait for such work, so it ends with job_abandon(), and then this frees `context`.
     * The work may use nothing but that, and the Job must be a part of it. */
    void (*release)(void *context);
} JobSetup;

/* Zeroed, it is idle. It must not move while it is busy. */
typedef struct {
    bool busy;        /* started, and not yet ended with job_wait() or job_stop() */
    bool turned_away; /* once it has ended: the policy gave it no turn, so nothing was done */
    Watch watch;      /* how far the work has got. Setting `cancel` asks it to stop */
    bool threaded;    /* it has a thread of its own */
    /* The rest is for job.c. */
    JobSetup setup;
    pthread_t thread;
    atomic_bool done; /* for an idle job: its work is done, or it has been abandoned */
} Job;

/* If no thread can be had, the work is done before this returns; or, for an idle job, not at all.
 */
void job_start(Job *job, const JobSetup *setup);

/* Whether a busy job is done, or gets done within `patience` seconds. */
bool job_done(const Job *job, double patience);

/* Waits for the work, if there is any. Only then may what it wrote be read. */
void job_wait(Job *job);

/* Cancels the work, and then waits for it. */
void job_stop(Job *job);

/* Cancels an idle job's work if need be, and has it released without waiting. Before this, what it
 * wrote may be read once job_done() has said so. */
void job_abandon(Job *job);

#endif
