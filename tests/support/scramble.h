/* Levels of any size that come with a long, wandering solution. */
#ifndef SUPPORT_SCRAMBLE_H
#define SUPPORT_SCRAMBLE_H

#include <stddef.h>

#include "rules/level.h"
#include "rules/random.h"

typedef struct {
    Level *level;
    char *solution; /* in small letters */
} Scramble;

/* Strews a board with walls and solved crates. The player then takes `moves` steps at random,
 * pulling crates as it goes, and the solution is those steps undone. It may win before its end. */
Scramble scramble_new(Random *random, int32_t side, int32_t crates, size_t moves);
void scramble_free(Scramble *scramble);

#endif
