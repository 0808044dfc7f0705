/* Runs YASO, the optimizer in the YASS program, as a black box beside our own. */
#ifndef BENCH_OPTIMIZER_PEER_H
#define BENCH_OPTIMIZER_PEER_H

#include <sys/types.h>

#include "rules/level.h"

typedef struct {
    const Level *level;
    pid_t process;
    char folder[32];
} YasoRun;

/* Starts it in a process of its own, to optimize by moves. Exits if it cannot. */
YasoRun yaso_start(const char *path, const Level *level, const char *solution, int32_t seconds);

/* Waits for it, and returns the moves of the shortest valid solution that it wrote, or 0. Adds the
 * processor time that it took to `seconds`. */
uint32_t yaso_finish(const YasoRun *run, double *seconds);

#endif
