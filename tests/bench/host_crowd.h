/* Many players on one host, each an ssh client with a key of its own. */
#ifndef BENCH_HOST_CROWD_H
#define BENCH_HOST_CROWD_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"
#include "rules/random.h"

typedef struct {
    pid_t client;
    int keys, screen; /* pipes to and from the client */
    bool asker;       /* asks about a level that is too hard to answer, and makes no move */
    size_t typed;     /* how much of the script */
    size_t wins;      /* winning keys that have been answered */
    double sent_at;   /* of the key that awaits its answer, or 0 */
    double next_at;
} CrowdPlayer;

typedef struct {
    const char *ssh_config;
    const char *work;   /* the folder of the keys, which are key-0, key-1 and so on */
    const char *script; /* keys that solve level after level, with an 'n' after each win */
    CrowdPlayer *players;
    size_t count;
    Random random;
} Crowd;

/* How long each key took to be answered, in seconds. */
typedef struct {
    double *values;
    size_t count, capacity;
} Delays;

typedef enum { CROWD_RESTS, CROWD_PLAYS, CROWD_PLAYS_AND_ASKS } CrowdActivity;

/* Connects `count` players, and waits until each has a name and sees a board. */
void crowd_connect(Crowd *crowd, size_t count, size_t askers);

/* Those who play press a key every 250 to 750 ms, and those who ask do so every 2.5 to 7.5 s. The
 * time from a move's key to the first byte of its answer is added to `delays`. */
void crowd_run(Crowd *crowd, CrowdActivity activity, double seconds, Delays *delays);

/* Has the askers give up their questions. */
void crowd_cancel(const Crowd *crowd);

/* Closes the pipes, and waits for the clients to end. */
void crowd_free(Crowd *crowd);

#endif
