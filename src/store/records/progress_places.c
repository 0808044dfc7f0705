/* The level last played in each pack. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "store/disk/disk.h"
#include "store/disk/fields.h"
#include "store/disk/hash.h"
#include "store/records/progress.h"

#define PLACE_FOLDER "packs"

enum { NAME_BYTES = 32, PLACE_VERSION = 1 };

/* The result points into `name`. */
static StoreFile place_file(char name[NAME_BYTES], uint64_t hash)
{
    snprintf(name, NAME_BYTES, PLACE_FOLDER "/%016" PRIx64, hash);
    return (StoreFile){name, "place", PLACE_VERSION};
}

static uint64_t hash_level(uint64_t hash, const Collection *collection, size_t index)
{
    return hash_string(hash_string(hash, collection_entry(collection, index).rows), "\n");
}

/* Sets `number` to the saved level's, or to 0 if there is none. */
static StoreResult read_place(Store *store, const StoreFile *file, uint64_t *number)
{
    Text body = {0};
    StoreResult result = store_read(store, file, &body, NULL);
    const char *at = text_string(&body);
    if (!fields_take_number(&at, "", "level", number) || *at)
        result = store_set_aside(store, file);
    text_free(&body);
    return result;
}

/* The hashes that have a file, in order, for the caller to free. */
static uint64_t *list_places(const Store *store, size_t *count)
{
    Names names = {0};
    if (store_folder(store)) {
        char *folder = path_join(store_folder(store), PLACE_FOLDER);
        disk_list_unsorted(folder, &names);
        free(folder);
    }
    uint64_t *hashes = memory_new(names.count, sizeof *hashes);
    *count = 0;
    for (size_t i = 0; i < names.count; i++)
        if (strlen(names.items[i]) == HASH_DIGITS)
            hashes[(*count)++] = scan_leading_number(names.items[i], 16);
    qsort(hashes, *count, sizeof *hashes, hash_compare);
    names_free(&names);
    return hashes;
}

/* A pack may have gained levels since its place was saved. Its hash is built level by level, so
 * each intermediate hash is that of a shorter version of the pack. The longest version that has a
 * saved place is used. */
size_t progress_last_level(Progress *progress, const Collection *collection)
{
    Store *store = progress_store(progress);
    size_t known_count, levels = 0;
    uint64_t *known = list_places(store, &known_count), hash = HASH_START, longest = 0;
    for (size_t i = 0; known_count > 0 && i < collection_count(collection); i++) {
        hash = hash_level(hash, collection, i);
        if (bsearch(&hash, known, known_count, sizeof hash, hash_compare)) {
            longest = hash;
            levels = i + 1;
        }
    }
    free(known);
    if (levels == 0)
        return 0;
    char name[NAME_BYTES];
    const StoreFile file = place_file(name, longest);
    uint64_t number;
    read_place(store, &file, &number);
    return number >= 1 && number <= levels ? (size_t)number - 1 : 0;
}

static void write_place(Store *store, const char *name, const char *body, const void *context)
{
    if (!store_write(store, &(StoreFile){name, "place", PLACE_VERSION}, body))
        store_defer(store, name, body, write_place, context);
}

void progress_set_last_level(Progress *progress, const Collection *collection, size_t index)
{
    Store *store = progress_store(progress);
    uint64_t hash = HASH_START, number;
    for (size_t i = 0; i < collection_count(collection); i++)
        hash = hash_level(hash, collection, i);
    char name[NAME_BYTES], body[NAME_BYTES];
    const StoreFile file = place_file(name, hash);
    store_forget(store, name);
    if (read_place(store, &file, &number) == STORE_OFF_LIMITS || number == index + 1)
        return;
    snprintf(body, sizeof body, "level %zu\n", index + 1);
    write_place(store, name, body, NULL);
}
