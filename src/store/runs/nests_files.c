/* The files of runs of nests, and the list of the unfinished ones. */
#include "store/runs/nests_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "store/disk/fields.h"

/* Raise it with any change of the format, and with each new version of the rules. */
enum { NESTS_FILE_VERSION = 1, NAME_BYTES = sizeof "nests/4294967295" };

static const StoreFile list_file = {"nests/unfinished", "nests-runs", 1};

/* The result points into `name`. */
static StoreFile seed_file(uint32_t seed, char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, "nests/%" PRIu32, seed);
    return (StoreFile){name, "nests", NESTS_FILE_VERSION};
}

StoreResult nests_file_load(Store *store, uint32_t seed, NestsRecord *record)
{
    char name[NAME_BYTES];
    const StoreFile file = seed_file(seed, name);
    Text body = {0};
    *record = (NestsRecord){0};
    StoreResult result = store_read(store, &file, &body, NULL);
    if (result == STORE_FOUND &&
        !(nests_record_parse(record, text_string(&body)) && record->key.seed == seed)) {
        nests_record_free(record);
        result = store_set_aside(store, &file);
    }
    text_free(&body);
    return result;
}

void nests_file_set_aside(Store *store, uint32_t seed)
{
    char name[NAME_BYTES];
    const StoreFile file = seed_file(seed, name);
    store_set_aside(store, &file);
}

bool nests_file_write(Store *store, const NestsRecord *record)
{
    char name[NAME_BYTES];
    const StoreFile file = seed_file(record->key.seed, name);
    Text body = {0};
    nests_record_format(&body, record);
    const bool written = store_write(store, &file, body.bytes);
    text_free(&body);
    return written;
}

/* Reads the next line of the list. False at its end, or at a line that is not a seed. */
static bool take_seed(const char **at, uint32_t *seed)
{
    const char *line = *at;
    uint64_t number;
    const bool sound = fields_take_number(at, "", "seed", &number) && number <= UINT32_MAX;
    *seed = (uint32_t)number;
    return sound && *at != line;
}

void nests_file_list(Store *store, uint32_t seed, bool unfinished)
{
    Text before = {0}, after = {0};
    if (unfinished)
        text_format(&after, "seed %" PRIu32 "\n", seed);
    store_lock(store);
    if (store_read(store, &list_file, &before, NULL) != STORE_OFF_LIMITS) {
        uint32_t other;
        for (const char *at = text_string(&before); take_seed(&at, &other);)
            if (other != seed)
                text_format(&after, "seed %" PRIu32 "\n", other);
        if (strcmp(text_string(&before), text_string(&after)) != 0)
            store_write(store, &list_file, text_string(&after));
    }
    store_unlock(store);
    text_free(&before);
    text_free(&after);
}

bool nests_file_latest(Store *store, uint32_t *seed)
{
    Text body = {0};
    store_read(store, &list_file, &body, NULL);
    const char *at = text_string(&body);
    const bool found = take_seed(&at, seed);
    text_free(&body);
    return found;
}
