/* Between a run and the store. */
#include "game/run/run_saving.h"

#include "base/date.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How a file compares with the run in this window. Those after SAVED_SAME must be left alone. */
typedef enum {
    SAVED_BEHIND, /* or there is none */
    SAVED_SAME,
    SAVED_AHEAD,
    SAVED_LATER, /* a later attempt, which a run that is over neither follows nor writes over */
    SAVED_OFF_LIMITS,
} Saved;

/* One of a run's files, as it was just read. */
typedef struct {
    const RunKind *kind;
    RunKey key;
    RunFile which;
    StoreResult found;
    Text body;
    uint32_t version;
} RunReading;

static bool has_one_file(const RunKind *kind)
{
    char unfinished[RUN_NAME_BYTES], ended[RUN_NAME_BYTES];
    return strcmp(kind->files->file(RUN_UNFINISHED, run_key(0), unfinished).name,
                  kind->files->file(RUN_ENDED, run_key(0), ended).name) == 0;
}

static RunReading read_file(Store *store, const RunKind *kind, RunFile which, RunKey key)
{
    char name[RUN_NAME_BYTES];
    const StoreFile file = kind->files->file(which, key, name);
    RunReading reading = {.kind = kind, .key = key, .which = which};
    reading.found = store_read(store, &file, &reading.body, &reading.version);
    return reading;
}

/* The run that was read. If it is damaged, or under other rules, `found` comes to say so. */
static Run replay(Store *store, RunReading *reading)
{
    const RunKind *kind = reading->kind;
    Run run = {kind, NULL};
    if (reading->found != STORE_FOUND)
        return run;
    const RunParse parse = kind->read(text_string(&reading->body), reading->version, &run.game);
    if (run.game && run_key_equal(run_result(run).key, reading->key) &&
        (reading->which == RUN_UNFINISHED || has_one_file(kind) || run_result(run).over))
        return run;
    run_free(run);
    char name[RUN_NAME_BYTES];
    const StoreFile file = kind->files->file(reading->which, reading->key, name);
    reading->found =
        (parse == RUN_RULES_UNKNOWN ? store_leave_alone : store_set_aside)(store, &file);
    return (Run){kind, NULL};
}

static Run load(Store *store, const RunKind *kind, RunFile which, RunKey key)
{
    RunReading reading = read_file(store, kind, which, key);
    const Run run = replay(store, &reading);
    text_free(&reading.body);
    return run;
}

static Saved compare_replayed(Run ours, const char *our_body, Run saved)
{
    const RunResult mine = run_result(ours), theirs = run_result(saved);
    if (theirs.attempt != mine.attempt)
        return theirs.attempt < mine.attempt ? SAVED_BEHIND : mine.over ? SAVED_LATER : SAVED_AHEAD;
    char *body = run_format(saved); /* the file may be of an older version */
    const bool ours_stands =
        run_continues(our_body, body) ||
        (!theirs.over && ours.kind->outranks && ours.kind->outranks(ours.game, saved.game));
    const bool same = strcmp(our_body, body) == 0;
    free(body);
    return same ? SAVED_SAME : ours_stands ? SAVED_BEHIND : SAVED_AHEAD;
}

/* If the file is ahead and `ahead` is not NULL, its run takes the place of that one. A file that
 * this window wrote, as most are, is not replayed. */
static Saved compare(Store *store, Run ours, RunFile which, Run *ahead)
{
    RunReading reading = read_file(store, ours.kind, which, run_result(ours).key);
    char *body = reading.found == STORE_FOUND ? run_format(ours) : NULL;
    Run saved = {0};
    Saved result;
    if (body && run_continues(body, text_string(&reading.body))) {
        result = strcmp(body, text_string(&reading.body)) == 0 ? SAVED_SAME : SAVED_BEHIND;
    } else {
        saved = replay(store, &reading);
        result = body && saved.game                  ? compare_replayed(ours, body, saved)
                 : reading.found == STORE_OFF_LIMITS ? SAVED_OFF_LIMITS
                                                     : SAVED_BEHIND;
    }
    if (ahead && result == SAVED_AHEAD) {
        run_free(*ahead);
        *ahead = saved;
    } else {
        run_free(saved);
    }
    free(body);
    text_free(&reading.body);
    return result;
}

/* An end is written to its file before the unfinished one is removed. Reading them in the opposite
 * order therefore needs no lock: it cannot miss both. */
Run run_catch_up(Store *store, Run run)
{
    Run further = {run.kind, NULL};
    compare(store, run, RUN_UNFINISHED, &further);
    if (!has_one_file(run.kind))
        compare(store, run, RUN_ENDED, &further);
    return further;
}

/* Saving */

typedef struct {
    char text[RUN_NAME_BYTES + sizeof " ended"];
} DeferredName;

static DeferredName deferred_name(const RunKind *kind, RunFile which, RunKey key)
{
    char name[RUN_NAME_BYTES];
    DeferredName deferred;
    snprintf(deferred.text, sizeof deferred.text, "%s%s",
             kind->files->file(RUN_UNFINISHED, key, name).name, which == RUN_ENDED ? " ended" : "");
    return deferred;
}

static Run load_deferred(const Store *store, const RunKind *kind, RunFile which, RunKey key)
{
    const char *body = store_deferred(store, deferred_name(kind, which, key).text);
    return body ? run_read(kind, body) : (Run){kind, NULL};
}

static void retry_save(Store *store, const char *name, const char *body, const void *kind)
{
    (void)name;
    const Run run = run_read(kind, body);
    if (run.game)
        run_save(store, run);
    run_free(run);
}

/* The end is written first, so that a kill from then on cannot undo it. The run leaves the list
 * last, so that after a kill in between, it is opened again and ranked then. */
static size_t write_files(Store *store, Run run, RunFile which, const char *body)
{
    const RunFiles *files = run.kind->files;
    const size_t failures = store_failures(store);
    RunResult result = run_result(run);
    char name[RUN_NAME_BYTES];
    StoreFile file = files->file(which, result.key, name);
    const Saved saved = compare(store, run, which, NULL);
    if (saved == SAVED_OFF_LIMITS)
        return 0;
    if (saved == SAVED_BEHIND)
        store_write(store, &file, body);
    result.date = date_today();
    const size_t place = result.over ? run_best_add(store, files, &result) : 0;
    if (store_failures(store) != failures ||
        (result.over && compare(store, run, RUN_UNFINISHED, NULL) > SAVED_SAME))
        return place;
    run_list_set(store, files, result.key, !result.over);
    file = files->file(RUN_UNFINISHED, result.key, name);
    if (result.over && !has_one_file(run.kind))
        store_remove(store, &file);
    return place;
}

size_t run_save(Store *store, Run run)
{
    const RunResult result = run_result(run);
    const RunFile which = result.over ? RUN_ENDED : RUN_UNFINISHED;
    const size_t failures = store_failures(store);
    char *body = run_format(run);
    store_forget(store, deferred_name(run.kind, RUN_UNFINISHED, result.key).text);
    store_lock(store);
    const Run further = run_catch_up(store, run);
    const size_t place = further.game ? 0 : write_files(store, run, which, body);
    store_unlock(store);
    /* Of two ends that are deferred under one key, the first is kept: only it may be ranked. */
    const DeferredName name = deferred_name(run.kind, which, result.key);
    if (store_failures(store) == failures)
        store_retry(store);
    else if (!store_deferred(store, name.text))
        store_defer(store, name.text, body, retry_save, run.kind);
    run_free(further);
    free(body);
    return place;
}

/* Opening */

/* The first release kept no file of an ended run, so the table of best runs is asked too. */
static uint32_t count_ended(Store *store, const RunKind *kind, RunKey key)
{
    Run last = load_deferred(store, kind, RUN_ENDED, key);
    if (!last.game)
        last = load(store, kind, RUN_ENDED, key);
    uint32_t count = last.game ? run_result(last).attempt : 0;
    run_free(last);
    const BestRuns best = run_best_load(store, kind->files, key);
    for (size_t i = 0; count == 0 && i < best.count; i++)
        count = run_key_equal(best.runs[i].key, key);
    return count;
}

static Run open_unfinished(Store *store, const RunKind *kind, RunKey key)
{
    Run run = load_deferred(store, kind, RUN_UNFINISHED, key);
    /* After an end that could not be written, the file on disk still has the run going on. */
    if (!run.game && !store_deferred(store, deferred_name(kind, RUN_ENDED, key).text))
        run = load(store, kind, RUN_UNFINISHED, key);
    if (!run.game)
        return run;
    const Run further = run_catch_up(store, run);
    if (further.game) {
        run_free(run);
        run = further;
    }
    if (!run_result(run).over)
        return run;
    run_save(store, run); /* in case it was killed before it was ranked */
    run_free(run);
    return (Run){kind, NULL};
}

Run run_open(Store *store, const RunKind *kind, RunKey key)
{
    Run run = open_unfinished(store, kind, key);
    if (!run.game)
        run.game = kind->start(key, count_ended(store, kind, key) + 1, key.seed == date_today());
    return run;
}

Run run_open_latest(Store *store, const RunKind *kind)
{
    size_t count;
    RunKey *keys = run_list_load(store, kind->files, &count);
    Run run = {kind, NULL};
    for (size_t i = 0; i < count && !run.game; i++)
        run = open_unfinished(store, kind, keys[i]);
    free(keys);
    return run;
}
