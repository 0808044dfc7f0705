/* The table of best runs and the list of unfinished ones: entries of "key value" lines. */
#include "store/runs/run_files.h"

#include "base/memory.h"
#include "store/disk/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    size_t offset;
    bool is_flag; /* a bool; the rest are uint32_t */
} fields[RUN_FIELDS] = {
    [RUN_SEED] = {"seed", offsetof(RunResult, key.seed), false},
    [RUN_FIRST_FLOOR] = {"first-floor", offsetof(RunResult, key.first_floor), false},
    [RUN_VAULTS] = {"vaults", offsetof(RunResult, key.vaults), true},
    [RUN_ATTEMPT] = {"attempt", offsetof(RunResult, attempt), false},
    [RUN_DAILY] = {"daily", offsetof(RunResult, daily), true},
    [RUN_WON] = {"won", offsetof(RunResult, won), true},
    [RUN_GENERATOR] = {"generator", offsetof(RunResult, generator), false},
    [RUN_FLOOR] = {"floor", offsetof(RunResult, floor), false},
    [RUN_GOLD] = {"gold", offsetof(RunResult, gold), false},
    [RUN_SCORE] = {"score", offsetof(RunResult, score), false},
    [RUN_TURNS] = {"turns", offsetof(RunResult, turns), false},
    [RUN_BATS] = {"bats", offsetof(RunResult, bats), false},
    [RUN_WOUNDS] = {"wounds", offsetof(RunResult, wounds), false},
    [RUN_HINTS] = {"hints", offsetof(RunResult, hints), false},
    [RUN_DATE] = {"date", offsetof(RunResult, date), false},
    [RUN_PACT] = {"pact", offsetof(RunResult, key.pact), false},
    [RUN_BRIEF] = {"brief", offsetof(RunResult, key.brief), true},
    [RUN_PAR] = {"par", offsetof(RunResult, par), false},
    [RUN_COINS] = {"coins", offsetof(RunResult, gold), false},
};

bool run_key_equal(RunKey a, RunKey b)
{
    return a.seed == b.seed && a.first_floor == b.first_floor && a.vaults == b.vaults &&
           a.pact == b.pact && a.brief == b.brief;
}

uint32_t run_field(const RunResult *result, RunField field)
{
    const void *member = (const char *)result + fields[field].offset;
    return fields[field].is_flag ? *(const bool *)member : *(const uint32_t *)member;
}

static void add_entry(Text *body, const RunField *field, const RunResult *result)
{
    for (; *field != RUN_NO_FIELD; field++)
        if (*field < RUN_PACT || run_field(result, *field) != 0)
            text_format(body, "%s %" PRIu32 "\n", fields[*field].name, run_field(result, *field));
}

/* False at the end of the text, too. */
static bool take_entry(const char **at, const RunField *field, RunResult *result)
{
    const char *start = *at;
    *result = (RunResult){.key = run_key(0)};
    for (; *field != RUN_NO_FIELD; field++) {
        void *member = (char *)result + fields[*field].offset;
        uint32_t value;
        if (!fields_take_count(at, fields[*field].name, UINT32_MAX, &value))
            return false;
        if (fields[*field].is_flag)
            *(bool *)member = value != 0;
        else
            *(uint32_t *)member = value;
    }
    return *at != start && result->key.first_floor > 0;
}

/* The table of best runs */

static StoreResult load_best(Store *store, const RunFiles *files, const StoreFile *file,
                             BestRuns *best)
{
    *best = (BestRuns){0};
    Text body = {0};
    StoreResult found = store_read(store, file, &body, NULL);
    bool sound = true;
    for (const char *at = text_string(&body); sound && *at; best->count++)
        sound = best->count < BEST_RUNS && take_entry(&at, files->best, &best->runs[best->count]);
    if (!sound) {
        best->count = 0;
        found = store_set_aside(store, file);
    }
    text_free(&body);
    return found;
}

BestRuns run_best_load(Store *store, const RunFiles *files, RunKey key)
{
    char name[RUN_NAME_BYTES];
    const StoreFile file = files->file(RUN_BEST, key, name);
    BestRuns best;
    load_best(store, files, &file, &best);
    return best;
}

static bool is_better(const RunFiles *files, const RunResult *a, const RunResult *b)
{
    for (const RunField *field = files->order; *field != RUN_NO_FIELD; field++)
        if (run_field(a, *field) != run_field(b, *field))
            return (run_field(a, *field) > run_field(b, *field)) == run_more_is_better(*field);
    return false;
}

static size_t enter(Store *store, const RunFiles *files, const StoreFile *file,
                    const BestRuns *best, const RunResult *result)
{
    size_t place = 0;
    for (; place < best->count && !is_better(files, result, &best->runs[place]); place++)
        if (run_key_equal(result->key, best->runs[place].key) &&
            !is_better(files, &best->runs[place], result))
            return place + 1;
    if (place == BEST_RUNS)
        return 0;
    Text body = {0};
    for (size_t i = 0, old = 0; i <= best->count && i < BEST_RUNS; i++)
        add_entry(&body, files->best, i == place ? result : &best->runs[old++]);
    store_write(store, file, body.bytes);
    text_free(&body);
    return place + 1;
}

size_t run_best_add(Store *store, const RunFiles *files, const RunResult *result)
{
    if (result->practice || result->key.first_floor != 1)
        return 0;
    char name[RUN_NAME_BYTES];
    const StoreFile file = files->file(RUN_BEST, result->key, name);
    BestRuns best;
    store_lock(store);
    const bool writable = load_best(store, files, &file, &best) != STORE_OFF_LIMITS;
    const size_t place = writable ? enter(store, files, &file, &best, result) : 0;
    store_unlock(store);
    return place;
}

/* The list of unfinished runs */

void run_list_set(Store *store, const RunFiles *files, RunKey key, bool unfinished)
{
    char name[RUN_NAME_BYTES];
    const StoreFile file = files->file(RUN_LIST, key, name);
    Text before = {0}, after = {0};
    if (unfinished)
        add_entry(&after, files->listed, &(RunResult){.key = key});
    store_lock(store);
    if (store_read(store, &file, &before, NULL) != STORE_OFF_LIMITS) {
        RunResult other;
        for (const char *at = text_string(&before); take_entry(&at, files->listed, &other);)
            if (!run_key_equal(other.key, key))
                add_entry(&after, files->listed, &other);
        if (strcmp(text_string(&before), text_string(&after)) != 0)
            store_write(store, &file, text_string(&after));
    }
    store_unlock(store);
    text_free(&before);
    text_free(&after);
}

RunKey *run_list_load(Store *store, const RunFiles *files, size_t *count)
{
    char name[RUN_NAME_BYTES];
    const StoreFile file = files->file(RUN_LIST, run_key(0), name);
    Text body = {0};
    store_read(store, &file, &body, NULL);
    RunKey *keys = NULL;
    size_t capacity = *count = 0;
    RunResult entry;
    for (const char *at = text_string(&body); take_entry(&at, files->listed, &entry);) {
        keys = memory_grow(keys, &capacity, *count + 1, sizeof *keys);
        keys[(*count)++] = entry.key;
    }
    text_free(&body);
    return keys;
}
