/* The optimizer, run in the background to save moves. */
#ifndef GAME_SESSION_SHORTENER_H
#define GAME_SESSION_SHORTENER_H

#include "game/session/policy.h"
#include "solver/optimizer.h"

typedef struct ShorteningJob ShorteningJob;

typedef struct {
    const Level *level; /* it must outlive the shortener */
    const Position *start;
    const char *solution;
    Budget budget; /* only its time and memory count */
    const Policy *policy;
    int wake_fd; /* gets a byte when the work is done */
} ShorteningSetup;

/* Starts the work. The position and the solution are copied. */
ShorteningJob *shortener_start(const ShorteningSetup *setup);

/* Whether the work is done, or gets done within `patience` seconds. */
bool shortener_done(const ShorteningJob *shortener, double patience);

/* The position that the solution starts from. */
const Position *shortener_origin(const ShorteningJob *shortener);

/* Stops the work if need be, frees the shortener, and returns the best so far, for the caller to
 * release with optimized_free(). Its solution is NULL if the policy let no search start. */
Optimized shortener_finish(ShorteningJob *shortener);

#endif
