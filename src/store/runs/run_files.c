/* The files of runs, and the list of the unfinished ones, latest first. */
#include "store/runs/run_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const StoreFile list_file = {"runs/unfinished", "runs", 1};

RunFileName run_file_name(RunStage stage, RunKey key)
{
    RunFileName name;
    snprintf(name.text, sizeof name.text, "runs/%s%" PRIu32 "-%" PRIu32 "%s",
             stage == RUN_ENDED ? "ended/" : "", key.seed, key.first_floor,
             key.vaults ? "" : "-no-vaults");
    return name;
}

/* The result points into `name`. */
static StoreFile run_file(const RunFileName *name)
{
    return (StoreFile){name->text, "run", DUNGEON_FILE_VERSION};
}

StoreResult run_file_load(Store *store, RunStage stage, RunKey key, DungeonRecord *record)
{
    const RunFileName name = run_file_name(stage, key);
    const StoreFile file = run_file(&name);
    *record = (DungeonRecord){0};
    Text body = {0};
    uint32_t version;
    StoreResult result = store_read(store, &file, &body, &version);
    if (result == STORE_FOUND) {
        const RunParse parse = dungeon_record_parse(record, text_string(&body), version);
        if (parse == RUN_RULES_UNKNOWN) {
            result = store_leave_alone(store, &file);
        } else if (parse == RUN_GARBLED || !run_key_equal(record->key, key)) {
            dungeon_record_free(record);
            result = store_set_aside(store, &file);
        }
    }
    text_free(&body);
    return result;
}

void run_file_set_aside(Store *store, RunStage stage, RunKey key)
{
    const RunFileName name = run_file_name(stage, key);
    const StoreFile file = run_file(&name);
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

void run_file_save(Store *store, RunStage stage, const DungeonRecord *record)
{
    const RunFileName name = run_file_name(stage, record->key);
    const StoreFile file = run_file(&name);
    DungeonRecord saved;
    Text body = {0};
    dungeon_record_format(&body, record);
    store_lock(store);
    const StoreResult result = run_file_load(store, stage, record->key, &saved);
    const bool unchanged = result == STORE_FOUND && dungeon_record_continues(&saved, record);
    if (result != STORE_OFF_LIMITS && (unchanged || store_write(store, &file, body.bytes)) &&
        stage == RUN_UNFINISHED)
        relist(store, record->key, true);
    store_unlock(store);
    dungeon_record_free(&saved);
    text_free(&body);
}

void run_file_remove(Store *store, const DungeonRecord *record)
{
    const RunFileName name = run_file_name(RUN_UNFINISHED, record->key);
    const StoreFile file = run_file(&name);
    DungeonRecord saved;
    store_lock(store);
    if (run_file_load(store, RUN_UNFINISHED, record->key, &saved) != STORE_OFF_LIMITS &&
        saved.earlier_attempts <= record->earlier_attempts) {
        relist(store, record->key, false);
        store_remove(store, &file);
    }
    store_unlock(store);
    dungeon_record_free(&saved);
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
