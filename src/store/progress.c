/* Finding records by their boards.
 *
 * A hash of the board only says where to look. The record holds the board, and if that is another,
 * the next of a few slots is tried. */
#include "store/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/text/rows.h"
#include "store/disk.h"
#include "store/fields.h"
#include "store/record_text.h"

enum { SLOTS = 4, HASH_DIGITS = 16, NAME_BYTES = 32, PLACE_VERSION = 1 };

/* A hash that has a file, and the mark of the board last asked about that has this hash. */
typedef struct {
    uint64_t hash;
    char *rows;
    Mark mark;
} Known;

struct Progress {
    Store *store;
    Known *known; /* in order of hash */
    size_t count, capacity;
    bool listed;
};

static const uint64_t hash_start = UINT64_C(0xCBF29CE484222325);

/* FNV-1a. It names files, so it can never change. */
static uint64_t hash_more(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
    return hash;
}

Progress *progress_new(Store *store)
{
    Progress *progress = memory_new(1, sizeof *progress);
    progress->store = store;
    return progress;
}

void progress_free(Progress *progress)
{
    if (!progress)
        return;
    for (size_t i = 0; i < progress->count; i++)
        free(progress->known[i].rows);
    free(progress->known);
    free(progress);
}

static StoreFile record_file(char name[NAME_BYTES], uint64_t hash, int slot)
{
    snprintf(name, NAME_BYTES, "boards/%016" PRIx64 "-%c", hash, '0' + slot);
    return (StoreFile){name, "record", RECORD_VERSION};
}

static StoreResult read_slot(Store *store, uint64_t hash, int slot, Record *record, Text *rows)
{
    char name[NAME_BYTES];
    const StoreFile file = record_file(name, hash, slot);
    Text body = {0};
    StoreResult result = store_read(store, &file, &body, NULL);
    text_cut(rows, 0);
    if (result == STORE_FOUND && !record_parse(record, rows, text_string(&body)))
        result = store_set_aside(store, &file);
    text_free(&body);
    return result;
}

/* Reads the board's record, if it has one. Returns the slot to save it in, or -1 for none. */
static int find_record(Store *store, const char *rows, Record *record)
{
    const uint64_t hash = hash_more(hash_start, rows);
    int vacant = -1, found = -1;
    bool barred = false;
    Text theirs = {0};
    for (int slot = 0; slot < SLOTS && found < 0; slot++) {
        const StoreResult result = read_slot(store, hash, slot, record, &theirs);
        if (result == STORE_FOUND && strcmp(text_string(&theirs), rows) == 0)
            found = slot;
        else
            record_free(record);
        if (result == STORE_ABSENT && vacant < 0)
            vacant = slot;
        barred |= result == STORE_OFF_LIMITS;
    }
    text_free(&theirs);
    return found >= 0 || barred ? found : vacant;
}

static Text rows_of(const Level *level)
{
    Position start;
    position_start(&start, level);
    Text rows = {0};
    board_format(&rows, level, &start);
    rows_tidy(&rows);
    return rows;
}

/* Where the hash is among the known ones, or would go. */
static size_t place_of(const Progress *progress, uint64_t hash)
{
    size_t low = 0;
    for (size_t high = progress->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (progress->known[middle].hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Known *find_known(const Progress *progress, uint64_t hash)
{
    const size_t place = place_of(progress, hash);
    return place < progress->count && progress->known[place].hash == hash ? &progress->known[place]
                                                                          : NULL;
}

/* Notes that the hash has a file. */
static Known *add_known(Progress *progress, uint64_t hash)
{
    Known *known = find_known(progress, hash);
    if (known)
        return known;
    const size_t place = place_of(progress, hash);
    progress->known =
        memory_grow(progress->known, &progress->capacity, progress->count + 1, sizeof(Known));
    known = progress->known + place;
    memmove(known + 1, known, (progress->count++ - place) * sizeof(Known));
    *known = (Known){.hash = hash};
    return known;
}

static void set_mark(Known *known, const char *rows, const Record *record)
{
    free(known->rows);
    known->rows = memory_copy_string(rows);
    if (record->overall.by_moves.moves)
        known->mark = record->unaided.by_moves.moves ? MARK_SOLVED : MARK_SOLVED_AIDED;
    else
        known->mark = record->moves ? MARK_STARTED : MARK_NONE;
}

static void list_known(Progress *progress)
{
    if (progress->listed || !store_folder(progress->store))
        return;
    progress->listed = true;
    char *folder = disk_join(store_folder(progress->store), "boards");
    Names names = {0};
    disk_list(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        if (strspn(names.items[i], "0123456789abcdef") == HASH_DIGITS)
            add_known(progress, (uint64_t)strtoumax(names.items[i], NULL, 16));
    names_free(&names);
    free(folder);
}

Record progress_load(Progress *progress, const Level *level)
{
    Text rows = rows_of(level);
    Record record = {0};
    find_record(progress->store, text_string(&rows), &record);
    text_free(&rows);
    return record;
}

bool progress_save(Progress *progress, const Level *level, Record *record)
{
    Text rows = rows_of(level), body = {0};
    const uint64_t hash = hash_more(hash_start, text_string(&rows));
    Record saved = {0};
    store_lock(progress->store);
    const int slot = find_record(progress->store, text_string(&rows), &saved);
    record_merge(record, &saved);
    record_format(&body, record, text_string(&rows));
    char name[NAME_BYTES];
    const StoreFile file = record_file(name, hash, slot);
    const bool done = slot >= 0 && store_write(progress->store, &file, text_string(&body));
    store_unlock(progress->store);
    if (done)
        set_mark(add_known(progress, hash), text_string(&rows), record);
    record_free(&saved);
    text_free(&body);
    text_free(&rows);
    return done;
}

Mark progress_mark(Progress *progress, const char *rows)
{
    list_known(progress);
    Known *known = progress->count > 0 ? find_known(progress, hash_more(hash_start, rows)) : NULL;
    if (!known)
        return MARK_NONE;
    if (!known->rows || strcmp(known->rows, rows) != 0) {
        Record record = {0};
        find_record(progress->store, rows, &record);
        set_mark(known, rows, &record);
        record_free(&record);
    }
    return known->mark;
}

void progress_add_boards(Progress *progress, Collection *collection)
{
    list_known(progress);
    for (size_t i = 0; i < collection_count(collection); i++)
        progress_mark(progress, collection_entry(collection, i).rows);
    collection_describe(collection, &(Heading){0});
    Text rows = {0};
    for (size_t i = 0; i < progress->count; i++) {
        const Known *known = &progress->known[i];
        for (int slot = 0; slot < SLOTS; slot++) {
            Record record = {0};
            if (read_slot(progress->store, known->hash, slot, &record, &rows) == STORE_FOUND &&
                (!known->rows || strcmp(known->rows, text_string(&rows)) != 0))
                collection_add(collection, &(Entry){.rows = text_string(&rows)});
            record_free(&record);
        }
    }
    text_free(&rows);
}

static StoreFile place_file(char name[NAME_BYTES], const Collection *collection)
{
    uint64_t hash = hash_start;
    for (size_t i = 0; i < collection_count(collection); i++)
        hash = hash_more(hash_more(hash, collection_entry(collection, i).rows), "\n");
    snprintf(name, NAME_BYTES, "packs/%016" PRIx64, hash);
    return (StoreFile){name, "place", PLACE_VERSION};
}

/* Sets the level's number, or 0. */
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

size_t progress_last_level(Progress *progress, const Collection *collection)
{
    char name[NAME_BYTES];
    const StoreFile file = place_file(name, collection);
    uint64_t number;
    read_place(progress->store, &file, &number);
    return number >= 1 && number <= collection_count(collection) ? (size_t)number - 1 : 0;
}

void progress_set_last_level(Progress *progress, const Collection *collection, size_t index)
{
    char name[NAME_BYTES], body[NAME_BYTES];
    const StoreFile file = place_file(name, collection);
    uint64_t number;
    if (read_place(progress->store, &file, &number) == STORE_OFF_LIMITS || number == index + 1)
        return;
    snprintf(body, sizeof body, "level %zu\n", index + 1);
    store_write(progress->store, &file, body);
}
