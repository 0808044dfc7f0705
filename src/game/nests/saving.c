/* Between a run of nests and the store. */
#include "game/nests/saving.h"

#include <string.h>

#include "base/date.h"
#include "store/runs/nests_files.h"

/* Whether the saved record has anything that ours lacks. */
static bool is_further(const NestsRecord *saved, const NestsRecord *ours)
{
    if (saved->key.attempt != ours->key.attempt)
        return saved->key.attempt > ours->key.attempt;
    return strncmp(text_string(&saved->log), text_string(&ours->log), saved->log.length) != 0;
}

/* The seed's saved run, or NULL. Given `ours`, it is NULL also if that is as far on. */
static NestsRun *load(Store *store, uint32_t seed, const NestsRecord *ours)
{
    NestsRecord saved;
    NestsRun *run = NULL;
    store_lock(store);
    if (nests_file_load(store, seed, &saved) == STORE_FOUND &&
        (!ours || is_further(&saved, ours))) {
        run = nests_run_replay(&saved);
        if (!run)
            nests_file_set_aside(store, seed);
    }
    store_unlock(store);
    nests_record_free(&saved);
    return run;
}

static size_t rank(Store *store, const NestsRun *run)
{
    NestsResult result = nests_run_result(run);
    result.date = (int32_t)date_today();
    return nests_best_add(store, &result);
}

NestsRun *nests_open(Store *store, uint32_t seed)
{
    NestsKey key = {.seed = seed, .attempt = 1, .daily = seed == date_today()};
    NestsRun *saved = load(store, seed, NULL);
    if (saved && !nests_run_over(saved))
        return saved;
    if (saved) {
        rank(store, saved); /* in case it was killed between its last save and its entry */
        key.attempt = saved->record.key.attempt + 1;
    }
    nests_run_free(saved);
    return nests_run_new(key);
}

NestsRun *nests_open_latest(Store *store)
{
    /* The list may name a run that ended just before a kill, or whose file has gone. */
    uint32_t seed, dropped = 0;
    for (bool first = true; nests_file_latest(store, &seed) && (first || seed != dropped);
         first = false) {
        NestsRun *run = load(store, seed, NULL);
        if (run && !nests_run_over(run))
            return run;
        if (run)
            rank(store, run);
        nests_run_free(run);
        nests_file_list(store, seed, false);
        dropped = seed;
    }
    return NULL;
}

NestsRun *nests_catch_up(Store *store, const NestsRun *run)
{
    return load(store, run->record.key.seed, &run->record);
}

size_t nests_save(Store *store, const NestsRun *run)
{
    const NestsRecord *ours = &run->record;
    NestsRecord saved;
    size_t place = 0;
    store_lock(store);
    const StoreResult found = nests_file_load(store, ours->key.seed, &saved);
    if (found == STORE_ABSENT || (found == STORE_FOUND && !is_further(&saved, ours))) {
        const bool there =
            (found == STORE_FOUND && !is_further(ours, &saved)) || nests_file_write(store, ours);
        if (there && nests_run_over(run))
            place = rank(store, run);
        if (there)
            nests_file_list(store, ours->key.seed, !nests_run_over(run));
    }
    store_unlock(store);
    nests_record_free(&saved);
    return place;
}
