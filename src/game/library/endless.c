/* The endless supply. */
#include "game/library/endless.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/session/job.h"
#include "generate/styles/caption.h"
#include "generate/styles/series.h"
#include "store/disk/fields.h"

enum { ENDLESS_FORMAT = 1 };

struct Endless {
    Store *store;
    const Policy *policy;
    char file_name[32];
    StoreFile file;
    int wake_fd;
    uint32_t *seeds; /* of the levels supplied */
    size_t capacity;

    Job job;
    Series series;
    bool made; /* `generated` is waiting to be supplied, and `recipe` makes it */
    Generated generated;
    Recipe recipe;
};

static StoreResult recall(const Endless *endless, uint32_t *seed)
{
    Text body = {0};
    StoreResult result = store_read(endless->store, &endless->file, &body, NULL);
    const char *at = text_string(&body);
    if (result == STORE_FOUND && !(*at && fields_take_count(&at, "seed", UINT32_MAX, seed) && !*at))
        result = store_set_aside(endless->store, &endless->file);
    text_free(&body);
    return result;
}

void endless_remember(Endless *endless, size_t index)
{
    uint32_t saved = 0;
    store_lock(endless->store);
    const StoreResult result = recall(endless, &saved);
    if (result == STORE_ABSENT || (result == STORE_FOUND && saved != endless->seeds[index])) {
        char body[32];
        snprintf(body, sizeof body, "seed %" PRIu32 "\n", endless->seeds[index]);
        store_write(endless->store, &endless->file, body);
    }
    store_unlock(endless->store);
}

Endless *endless_new(LevelStyle style, Difficulty difficulty, Store *store, const Policy *policy,
                     int wake_fd)
{
    Endless *endless = memory_new(1, sizeof *endless);
    endless->store = store;
    endless->policy = policy;
    endless->wake_fd = wake_fd;
    /* Rooms were once the only style, so their files do not name it. */
    snprintf(endless->file_name, sizeof endless->file_name, "endless-%s%s%s",
             style == STYLE_ROOM ? "" : style_name(style), style == STYLE_ROOM ? "" : "-",
             difficulty_name(difficulty));
    endless->file = (StoreFile){endless->file_name, "endless", ENDLESS_FORMAT};
    uint32_t seed;
    if (recall(endless, &seed) != STORE_FOUND)
        seed = generate_fresh_seed();
    endless->series = (Series){.recipe = {.seed = seed, .difficulty = difficulty, .style = style},
                               .cancel = &endless->job.watch.cancel};
    return endless;
}

void endless_rest(Endless *endless)
{
    job_stop(&endless->job);
}

void endless_free(Endless *endless)
{
    if (!endless)
        return;
    endless_rest(endless);
    if (endless->made)
        generated_free(&endless->generated);
    series_free(&endless->series);
    free(endless->seeds);
    free(endless);
}

static void make_level(void *self, const Budget *budget)
{
    Endless *endless = self;
    while (!endless->made && !budget->watch->cancel)
        endless->made = series_next(&endless->series, &endless->generated, &endless->recipe);
}

static void add_level(Endless *endless, Collection *collection)
{
    const size_t index = collection_count(collection);
    endless->seeds = memory_grow(endless->seeds, &endless->capacity, index + 1, sizeof(uint32_t));
    endless->seeds[index] = endless->recipe.seed;
    caption_level(collection, &endless->generated, &endless->recipe);
    generated_free(&endless->generated);
    endless->made = false;
}

void endless_supply(Endless *endless, Collection *collection, size_t wanted)
{
    if (endless->job.busy && !job_done(&endless->job, 0))
        return;
    job_wait(&endless->job);
    if (endless->made)
        add_level(endless, collection);
    if (collection_count(collection) < wanted)
        job_start(&endless->job, &(JobSetup){make_level, endless, .policy = endless->policy,
                                             .wake_fd = endless->wake_fd});
}
