/* Runs Festival, a standalone solver, as a black box on one core. */
#ifndef BENCH_SOLVER_PEER_H
#define BENCH_SOLVER_PEER_H

#include "rules/level.h"

typedef struct Peer Peer;

/* Measures and prints its start-up, on a level of one push. Exits if it cannot solve that. */
Peer *peer_new(const char *path);
void peer_free(Peer *peer);

/* The moves that it found, for the caller to free, or NULL. `seconds` is in its favour: only its
 * time in user mode counts, less that of its start-up. */
char *peer_solve(Peer *peer, const Level *level, double limit, double *seconds);

#endif
