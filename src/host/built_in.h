/* A walk through the built-in levels, which are the only ones with shared tables. */
#ifndef HOST_BUILT_IN_H
#define HOST_BUILT_IN_H

#include <stddef.h>

#include "rules/identity.h"

/* It lasts only for the call that is given it. */
typedef struct {
    const char *pack, *title;
    size_t number; /* in its pack, from 1 */
    const Level *level;
    PuzzleId id;
} BuiltInLevel;

void built_in_walk(void (*visit)(const BuiltInLevel *level, void *context), void *context);

#endif
