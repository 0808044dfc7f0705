/* Between a run and the store. */
#include "game/dungeon/run_saving.h"

#include "base/date.h"
#include "generate/generate.h"
#include "store/runs/run_files.h"

/* Replays and takes over a record that has just been loaded. NULL if it turns out to be damaged. */
static DungeonRun *replay_saved(Store *store, RunStage stage, DungeonRecord *record)
{
    const RunKey key = record->key;
    DungeonRun *run = dungeon_run_replay(record);
    if (run && (stage == RUN_UNFINISHED || dungeon_run_over(run)))
        return run;
    dungeon_run_free(run);
    run_file_set_aside(store, stage, key);
    return NULL;
}

static DungeonRun *load(Store *store, RunStage stage, RunKey key)
{
    DungeonRecord record;
    return run_file_load(store, stage, key, &record) == STORE_FOUND
               ? replay_saved(store, stage, &record)
               : NULL;
}

/* `text` is what run_save() deferred, or NULL. */
static DungeonRun *replay_deferred(const char *text)
{
    DungeonRecord record;
    return text && dungeon_record_parse(&record, text, DUNGEON_FILE_VERSION) == RUN_PARSED
               ? dungeon_run_replay(&record)
               : NULL;
}

static DungeonRun *load_deferred(const Store *store, RunStage stage, RunKey key)
{
    return replay_deferred(store_deferred(store, run_file_name(stage, key).text));
}

/* The first release kept no file of an ended run, so the table of best runs is asked too. */
static uint32_t count_ended(Store *store, RunKey key)
{
    DungeonRun *last = load_deferred(store, RUN_ENDED, key);
    if (!last)
        last = load(store, RUN_ENDED, key);
    if (last) {
        const uint32_t count = last->record.earlier_attempts + 1;
        dungeon_run_free(last);
        return count;
    }
    const BestRuns best = run_best_load(store, key.vaults);
    for (size_t i = 0; i < best.count; i++)
        if (run_key_equal(best.runs[i].key, key))
            return 1;
    return 0;
}

DungeonRun *run_open(Store *store, RunKey key)
{
    DungeonRun *run = load_deferred(store, RUN_UNFINISHED, key);
    /* After a death that could not be written, the file on disk still has the hero alive. */
    if (!run && !store_deferred(store, run_file_name(RUN_ENDED, key).text))
        run = load(store, RUN_UNFINISHED, key);
    if (!run) {
        run = dungeon_run_new(key);
        run->record.earlier_attempts = count_ended(store, key);
    }
    DungeonRun *further = run_catch_up(run, store);
    if (!further)
        return run;
    dungeon_run_free(run);
    return further;
}

static bool is_date(uint32_t seed)
{
    const uint32_t year = seed / 10000, month = seed / 100 % 100, day = seed % 100;
    return year >= 2000 && year <= 2999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

bool run_is_daily(const DungeonRun *run)
{
    return is_date(run->record.key.seed) && run->record.key.first_floor == 1;
}

bool run_is_practice(const DungeonRun *run)
{
    return run_is_daily(run) && run->record.earlier_attempts > 0;
}

static RunKey key_without_date(uint32_t seed, bool vaults)
{
    while (is_date(seed))
        seed = generate_fresh_seed();
    return (RunKey){.seed = seed, .first_floor = 1, .vaults = vaults};
}

RunKey run_default_key(Store *store)
{
    RunKey key;
    return run_file_latest(store, &key) ? key : key_without_date(generate_fresh_seed(), true);
}

RunKey run_next_key(const DungeonRun *run)
{
    const RunKey key = run->record.key;
    return key_without_date(is_date(key.seed) ? key.seed : key.seed + 1, key.vaults);
}

static bool is_further(const DungeonRun *a, const DungeonRun *b)
{
    if (a->record.earlier_attempts != b->record.earlier_attempts)
        return a->record.earlier_attempts > b->record.earlier_attempts;
    if (dungeon_run_over(a) != dungeon_run_over(b))
        return dungeon_run_over(a);
    if (a->floor.number != b->floor.number)
        return a->floor.number > b->floor.number;
    if (a->state.hearts != b->state.hearts)
        return a->state.hearts < b->state.hearts;
    return a->record.visits[a->visit].log.length > b->record.visits[b->visit].log.length;
}

/* The run in one of the two files, if `run` must give way to it. Between two that have parted and
 * come equally far, and between two deaths, the one that was saved first stands. */
static DungeonRun *find_further(const DungeonRun *run, Store *store, RunStage stage)
{
    DungeonRecord record;
    if (run_file_load(store, stage, run->record.key, &record) != STORE_FOUND)
        return NULL;
    const uint32_t ours = run->record.earlier_attempts, theirs = record.earlier_attempts;
    if (theirs < ours || (theirs > ours && dungeon_run_over(run)) ||
        dungeon_record_continues(&run->record, &record)) {
        dungeon_record_free(&record);
        return NULL;
    }
    DungeonRun *saved = replay_saved(store, stage, &record);
    if (saved && (dungeon_run_over(saved) || !is_further(run, saved)))
        return saved;
    dungeon_run_free(saved);
    return NULL;
}

/* A death is written to the ended file before the unfinished one is removed. Reading them in the
 * opposite order therefore needs no lock: it cannot miss both. */
DungeonRun *run_catch_up(const DungeonRun *run, Store *store)
{
    DungeonRun *unfinished = find_further(run, store, RUN_UNFINISHED);
    DungeonRun *ended = find_further(run, store, RUN_ENDED);
    if (!ended)
        return unfinished;
    dungeon_run_free(unfinished);
    return ended;
}

/* The death is written first, so that a kill from then on cannot undo it. The unfinished file goes
 * last, so that after a kill in between, the run opens as dead and is ranked then. */
static size_t save_ended(const DungeonRun *run, Store *store)
{
    const size_t failures = store_failures(store);
    DungeonRecord last;
    run_file_load(store, RUN_ENDED, run->record.key, &last);
    if (last.earlier_attempts <= run->record.earlier_attempts)
        run_file_save(store, RUN_ENDED, &run->record);
    dungeon_record_free(&last);

    RunScore score = run_score(run);
    score.date = date_today();
    const size_t place = run_is_practice(run) ? 0 : run_best_add(store, &score);
    if (store_failures(store) == failures)
        run_file_remove(store, &run->record);
    return place;
}

static void retry_save(Store *store, const char *name, const char *text)
{
    (void)name;
    DungeonRun *run = replay_deferred(text);
    if (run)
        run_save(run, store);
    dungeon_run_free(run);
}

/* With two deaths deferred under one key, the first is the one to keep: only it may be ranked. */
static void defer(const DungeonRun *run, Store *store)
{
    const RunFileName name =
        run_file_name(dungeon_run_over(run) ? RUN_ENDED : RUN_UNFINISHED, run->record.key);
    if (store_deferred(store, name.text))
        return;
    Text body = {0};
    dungeon_record_format(&body, &run->record);
    store_defer(store, name.text, retry_save, body.bytes);
    text_free(&body);
}

size_t run_save(const DungeonRun *run, Store *store)
{
    const size_t failures = store_failures(store);
    size_t place = 0;
    store_forget(store, run_file_name(RUN_UNFINISHED, run->record.key).text);
    store_lock(store);
    DungeonRun *further = run_catch_up(run, store);
    if (further)
        dungeon_run_free(further);
    else if (dungeon_run_over(run))
        place = save_ended(run, store);
    else
        run_file_save(store, RUN_UNFINISHED, &run->record);
    store_unlock(store);
    if (store_failures(store) != failures)
        defer(run, store);
    else
        store_retry(store);
    return place;
}
