/* A series of levels from one recipe, no two of them the same, even turned or mirrored. */
#ifndef GENERATE_STYLES_SERIES_H
#define GENERATE_STYLES_SERIES_H

#include "generate/styles/style.h"

/* Start one as (Series){.recipe = recipe}, with a recipe that generate_accepts(). */
typedef struct {
    Recipe recipe;             /* its seed is the next to try */
    const atomic_bool *cancel; /* may be NULL */
    uint64_t *fingerprints;
    size_t count, capacity;
} Series;

/* Makes the next level, and gives the recipe from which generate_level() makes it alone. False when
 * the recipe seems to have no more levels in it; or when cancelled, which loses no level. */
bool series_next(Series *series, Generated *generated, Recipe *alone);

void series_free(Series *series);

#endif
