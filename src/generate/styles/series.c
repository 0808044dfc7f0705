/* A series of different levels. */
#include "generate/styles/series.h"

#include <stdlib.h>

#include "base/memory.h"
#include "generate/shape.h"

/* A series ends when the seeds tried since its last level have cost PATIENCE. A seed that gives no
 * level costs more than one that gives a repeat, since it takes several whole searches. */
enum { PATIENCE = 60, FAILURE_COST = 20, REPEAT_COST = 1 };

static bool remember(Series *series, uint64_t fingerprint)
{
    for (size_t i = 0; i < series->count; i++)
        if (series->fingerprints[i] == fingerprint)
            return false;
    series->fingerprints =
        memory_grow(series->fingerprints, &series->capacity, series->count + 1, sizeof fingerprint);
    series->fingerprints[series->count++] = fingerprint;
    return true;
}

bool series_next(Series *series, Generated *generated, Recipe *alone)
{
    for (int32_t spent = 0; spent < PATIENCE;) {
        *alone = series->recipe;
        const bool made = generate_level(alone, series->cancel, generated);
        if (!made && series->cancel && atomic_load(series->cancel))
            return false;
        series->recipe.seed = generate_next_seed(alone->seed);
        if (made && remember(series, shape_fingerprint(generated->level)))
            return true;
        if (made)
            generated_free(generated);
        else if (series->count == 0)
            return false;
        spent += made ? REPEAT_COST : FAILURE_COST;
    }
    return false;
}

void series_free(Series *series)
{
    free(series->fingerprints);
}
