/* The random stream, mulberry32. It is our own so that a seed means the same on every machine. */
#ifndef RULES_RANDOM_H
#define RULES_RANDOM_H

#include <stdint.h>

/* Start one as (Random){seed}. Every seed is valid. */
typedef struct {
    uint32_t state;
} Random;

uint32_t random_next(Random *random);

/* A number from 0 to count - 1. */
int32_t random_pick(Random *random, int32_t count);

#endif
