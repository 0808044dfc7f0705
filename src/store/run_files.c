/* The files of unfinished runs, and the list of them, latest first. */
#include "store/run_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { RUN_FILE_VERSION = 1 };

static const StoreFile list_file = {"runs/unfinished", "runs", 1};

typedef struct {
    char text[64];
} Name;

/* The result points into `name`. */
static StoreFile run_file(RunKey key, Name *name)
{
    snprintf(name->text, sizeof name->text, "runs/%" PRIu32 "-%" PRIu32 "%s", key.seed,
             key.first_floor, key.vaults ? "" : "-no-vaults");
    return (StoreFile){name->text, "run", RUN_FILE_VERSION};
}

bool run_file_load(Store *store, RunKey key, RunRecord *record)
{
    Name name;
    const StoreFile file = run_file(key, &name);
    Text body = {0};
    bool found = store_read(store, &file, &body, NULL) == STORE_FOUND;
    if (found &&
        !(run_record_parse(record, text_string(&body)) && run_key_equal(record->key, key))) {
        run_record_free(record);
        store_set_aside(store, &file);
        found = false;
    }
    text_free(&body);
    return found;
}

void run_file_set_aside(Store *store, RunKey key)
{
    Name name;
    const StoreFile file = run_file(key, &name);
    store_set_aside(store, &file);
}

/* Takes a key out of the list, and if the run is `unfinished` puts it back at the head. */
static void relist(Store *store, RunKey key, bool unfinished)
{
    Text before = {0}, after = {0};
    if (unfinished)
        run_key_format(&after, key);
    if (store_read(store, &list_file, &before, NULL) != STORE_OFF_LIMITS) {
        RunKey other;
        for (const char *at = text_string(&before); run_key_parse(&other, &at);)
            if (!run_key_equal(other, key))
                run_key_format(&after, other);
        if (strcmp(text_string(&before), text_string(&after)) != 0)
            store_write(store, &list_file, text_string(&after));
    }
    text_free(&before);
    text_free(&after);
}

static bool is_off_limits(Store *store, const StoreFile *file)
{
    Text body = {0};
    const StoreResult result = store_read(store, file, &body, NULL);
    text_free(&body);
    return result == STORE_OFF_LIMITS;
}

void run_file_save(Store *store, const RunRecord *record)
{
    Name name;
    const StoreFile file = run_file(record->key, &name);
    Text body = {0};
    run_record_format(&body, record);
    store_lock(store);
    if (!is_off_limits(store, &file) && store_write(store, &file, body.bytes))
        relist(store, record->key, true);
    store_unlock(store);
    text_free(&body);
}

void run_file_remove(Store *store, RunKey key)
{
    Name name;
    const StoreFile file = run_file(key, &name);
    store_lock(store);
    if (!is_off_limits(store, &file)) {
        relist(store, key, false);
        store_remove(store, &file);
    }
    store_unlock(store);
}

bool run_file_latest(Store *store, RunKey *key)
{
    Text body = {0};
    store_read(store, &list_file, &body, NULL);
    const char *at = text_string(&body);
    const bool found = run_key_parse(key, &at);
    text_free(&body);
    return found;
}
