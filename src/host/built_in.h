/* The built-in levels, which are the only ones with shared tables. */
#ifndef HOST_BUILT_IN_H
#define HOST_BUILT_IN_H

#include "formats/model/collection.h"
#include "rules/identity.h"

typedef struct {
    const char *pack;
    size_t number; /* in its pack, from 1 */
    PuzzleId id;
} BuiltInLevel;

typedef struct {
    Collection *collection;
    BuiltInLevel *levels; /* one for each of the collection's */
} BuiltInLevels;

/* This takes too long to do while a key waits for its answer. */
BuiltInLevels built_in_load(void);

/* It takes a zeroed value too. */
void built_in_free(BuiltInLevels *built_in);

/* The level with this id, for the caller to free; or NULL. */
Level *built_in_find(const BuiltInLevels *built_in, PuzzleId id);

#endif
