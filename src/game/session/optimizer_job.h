/* The optimizer, run in the background. */
#ifndef GAME_SESSION_OPTIMIZER_JOB_H
#define GAME_SESSION_OPTIMIZER_JOB_H

#include "game/session/policy.h"
#include "solver/optimizer.h"

typedef struct OptimizerJob OptimizerJob;

typedef struct {
    const Level *level; /* it must outlive the shortener */
    const Position *start;
    const char *solution;
    Metric metric;
    Budget budget; /* only its time and memory count */
    const Policy *policy;
    int wake_fd; /* gets a byte when the work is done */
} OptimizerJobSetup;

/* Starts the work. The position and the solution are copied. */
OptimizerJob *optimizer_job_start(const OptimizerJobSetup *setup);

/* Whether the work is done, or gets done within `patience` seconds. */
bool optimizer_job_done(const OptimizerJob *shortener, double patience);

/* The position that the solution starts from. */
const Position *optimizer_job_origin(const OptimizerJob *shortener);

/* Stops the work if need be, frees the shortener, and returns the best so far, for the caller to
 * release with optimized_free(). Its solution is NULL if the policy let no search start. */
Optimized optimizer_job_finish(OptimizerJob *shortener);

#endif
