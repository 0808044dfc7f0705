/* Runs YASO, the optimizer in the YASS program, as a black box. */
#ifndef BENCH_OPTIMIZER_PEER_H
#define BENCH_OPTIMIZER_PEER_H

#include "rules/level.h"

typedef struct {
    uint32_t moves; /* of the shortest valid solution that it wrote, or 0 */
    double seconds; /* of processor time; it may run well past its limit */
} YasoResult;

/* Optimizes by moves, with a limit of `seconds`. Exits if the program cannot be run. */
YasoResult yaso_run(const char *path, const Level *level, const char *solution, int32_t seconds);

#endif
