/* Finding which of many levels some moves solve. */
#ifndef FORMATS_MODEL_FINDER_H
#define FORMATS_MODEL_FINDER_H

#include "formats/model/collection.h"

#define NO_LEVEL SIZE_MAX

typedef struct Finder Finder;

/* Some moves, and the level that they solve with their last move, or NO_LEVEL. */
typedef struct {
    char *moves;
    uint32_t line;
    size_t level;
} Match;

/* Start with a zeroed one. */
typedef struct {
    Match *items;
    size_t count, capacity;
} Matches;

/* Matches among the collection's levels from `first` on. It must gain no levels meanwhile. */
Finder *finder_new(const Collection *collection, size_t first);
void finder_free(Finder *finder);

/* Sets `matches` to what a solution's moves are: one match for them all, unless they solve nothing
 * and at least half of their parts do. Then it has one for each part. Returns whether any solves a
 * level. Level `nearest`, which may be NO_LEVEL, is tried first, and then the others in order. */
bool finder_match(Finder *finder, const Solution *solution, size_t nearest, Matches *matches);

/* Whether it has done all the work that it may, and now finds nothing. */
bool finder_exhausted(const Finder *finder);

void matches_free(Matches *matches);

#endif
