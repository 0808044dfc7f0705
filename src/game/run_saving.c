/* Between a run and the store. */
#include "game/run_saving.h"

#include <time.h>

#include "generate/generate.h"
#include "store/run_files.h"

Run *run_open(Store *store, RunKey key)
{
    RunRecord record;
    if (run_file_load(store, key, &record)) {
        Run *run = run_replay(&record);
        if (run)
            return run;
        run_file_set_aside(store, key);
    }
    return run_new(key);
}

RunKey run_default_key(Store *store)
{
    RunKey key;
    if (run_file_latest(store, &key))
        return key;
    return (RunKey){.seed = generate_fresh_seed(), .first_floor = 1, .vaults = true};
}

size_t run_save(const Run *run, Store *store)
{
    /* A death is saved first like any bite, so that a kill from here on cannot undo it. */
    run_file_save(store, &run->record);
    if (!run_over(run))
        return 0;
    Tally tally = run_tally(run);
    tally.date = run_today();
    const size_t place = run_best_add(store, &tally);
    run_file_remove(store, run->record.key);
    return place;
}

uint32_t run_today(void)
{
    const time_t now = time(NULL);
    struct tm date;
    gmtime_r(&now, &date);
    return (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday);
}
