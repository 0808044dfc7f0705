/* The index of records, and its cache. */
#include "store/records/record_index.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "store/disk/disk.h"
#include "store/disk/hash.h"

/* Reading fewer records than this takes too little time to be worth a write. */
enum { LEAST_TO_CACHE = 32 };

static const StoreFile cache_file = {"index", "index", 1};

/* Solutions that were carried over count under their own board's entry. */
static Mark mark_of(const Record *record)
{
    Mark mark = record->moves || record->reverse.line ? MARK_STARTED : MARK_NONE;
    for (size_t i = 0; i < record->solution_count && mark != MARK_SOLVED; i++)
        if (!record->solutions[i].carried)
            mark = record->solutions[i].provenance == PROVENANCE_AIDED ? MARK_SOLVED_AIDED
                                                                       : MARK_SOLVED;
    return mark;
}

static uint64_t stamp_of(const Store *store, RecordSlot slot)
{
    char *path = path_join(store_folder(store), record_file_name(slot).text);
    const uint64_t stamp = disk_stamp(path);
    free(path);
    return stamp;
}

static void insert(RecordIndex *index, size_t place, IndexEntry entry)
{
    index->entries = memory_grow(index->entries, &index->capacity, index->count + 1, sizeof entry);
    memmove(index->entries + place + 1, index->entries + place,
            (index->count++ - place) * sizeof entry);
    index->entries[place] = entry;
}

static int compare_slots(const void *left, const void *right)
{
    const RecordSlot *a = &((const IndexEntry *)left)->slot;
    const RecordSlot *b = &((const IndexEntry *)right)->slot;
    return a->hash != b->hash ? hash_compare(&a->hash, &b->hash) : a->slot - b->slot;
}

static int compare_keys(const void *left, const void *right)
{
    const BoardKey *a = &((const IndexEntry *)left)->key, *b = &((const IndexEntry *)right)->key;
    return a->id != b->id ? hash_compare(&a->id, &b->id) : hash_compare(&a->board, &b->board);
}

static void sort(RecordIndex *index, int (*compare)(const void *, const void *))
{
    if (index->count > 0)
        qsort(index->entries, index->count, sizeof *index->entries, compare);
}

/* A line of the cache is an entry's six numbers, in hexadecimal. */
static bool take_entry(const char **at, IndexEntry *entry)
{
    uint64_t numbers[6];
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if ((i > 0 && !scan_take(at, " ")) || !scan_number(at, 16, &numbers[i]))
            return false;
    if (**at != '\n' || numbers[3] >= RECORD_SLOTS || numbers[5] > MARK_SOLVED)
        return false;
    ++*at;
    *entry = (IndexEntry){
        {numbers[0], numbers[1]}, {numbers[2], (int32_t)numbers[3]}, numbers[4], (Mark)numbers[5]};
    return true;
}

/* Its entries are in order of slot. */
static RecordIndex read_cache(Store *store)
{
    RecordIndex cache = {0};
    Text body = {0};
    store_read_cache(store, &cache_file, &body);
    IndexEntry entry;
    for (const char *at = text_string(&body); take_entry(&at, &entry);)
        insert(&cache, cache.count, entry);
    text_free(&body);
    sort(&cache, compare_slots);
    return cache;
}

static void update_cache(RecordIndex *index)
{
    if (index->uncached < LEAST_TO_CACHE)
        return;
    Text body = {0};
    for (size_t i = 0; i < index->count; i++) {
        const IndexEntry *entry = &index->entries[i];
        if (entry->stamp != 0)
            text_format(&body, "%" PRIx64 " %" PRIx64 " %" PRIx64 " %d %" PRIx64 " %d\n",
                        entry->key.id, entry->key.board, entry->slot.hash, (int)entry->slot.slot,
                        entry->stamp, (int)entry->mark);
    }
    store_write_cache(index->store, &cache_file, text_string(&body));
    text_free(&body);
    index->uncached = 0;
}

/* The stamp is taken before the file is read, so a change in between is noticed the next time. */
static void add_file(RecordIndex *index, RecordSlot slot, const RecordIndex *cache)
{
    IndexEntry entry = {.slot = slot, .stamp = stamp_of(index->store, slot)};
    const IndexEntry *cached = cache->count > 0 ? bsearch(&entry, cache->entries, cache->count,
                                                          sizeof entry, compare_slots)
                                                : NULL;
    if (cached && cached->stamp == entry.stamp) {
        insert(index, index->count, *cached);
        return;
    }
    Record record = {0};
    Text rows = {0};
    if (record_file_read(index->store, slot, &record, &rows) == STORE_FOUND) {
        entry.key = board_key(text_string(&rows));
        entry.mark = mark_of(&record);
        insert(index, index->count, entry);
        index->uncached++;
    }
    record_free(&record);
    text_free(&rows);
}

RecordIndex *index_open(Store *store)
{
    RecordIndex *index = memory_new(1, sizeof *index);
    index->store = store;
    if (!store_folder(store))
        return index;
    RecordIndex cache = read_cache(store);
    char *folder = path_join(store_folder(store), RECORD_FOLDER);
    Names names = {0};
    disk_list_unsorted(folder, &names);
    RecordSlot slot;
    for (size_t i = 0; i < names.count; i++)
        if (record_file_slot(names.items[i], &slot))
            add_file(index, slot, &cache);
    sort(index, compare_keys);
    update_cache(index);
    names_free(&names);
    free(folder);
    free(cache.entries);
    return index;
}

void index_close(RecordIndex *index)
{
    if (!index)
        return;
    update_cache(index);
    free(index->entries);
    free(index);
}

/* Where the first entry with this id is, or would go. */
static size_t place_of(const RecordIndex *index, PuzzleId id)
{
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (index->entries[middle].key.id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const IndexEntry *index_find(const RecordIndex *index, PuzzleId id, size_t *count)
{
    const size_t first = place_of(index, id);
    *count = 0;
    while (first + *count < index->count && index->entries[first + *count].key.id == id)
        ++*count;
    return *count > 0 ? &index->entries[first] : NULL;
}

void index_note(RecordIndex *index, BoardKey key, RecordSlot slot, const Record *record,
                bool on_disk)
{
    const IndexEntry entry = {key, slot, on_disk ? stamp_of(index->store, slot) : 0,
                              mark_of(record)};
    size_t place = place_of(index, key.id);
    while (place < index->count && compare_keys(&index->entries[place], &entry) < 0)
        place++;
    if (place < index->count && compare_keys(&index->entries[place], &entry) == 0)
        index->entries[place] = entry;
    else
        insert(index, place, entry);
    index->uncached += on_disk;
}
