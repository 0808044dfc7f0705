/* The files of unsaved work. cratecrawl-edit(6) describes their format. */
#include "store/editing/unsaved.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/disk.h"
#include "store/disk/fields.h"
#include "store/disk/hash.h"

enum { UNSAVED_VERSION = 2, FILES_PER_KEY = 32, NAME_BYTES = 48 };

UnsavedPart *unsaved_add(UnsavedWork *work)
{
    work->parts = memory_grow(work->parts, &work->capacity, work->count + 1, sizeof *work->parts);
    work->parts[work->count] = (UnsavedPart){0};
    return &work->parts[work->count++];
}

void unsaved_free(UnsavedWork *work)
{
    for (size_t i = 0; i < work->count; i++) {
        text_free(&work->parts[i].rows);
        text_free(&work->parts[i].title);
        text_free(&work->parts[i].author);
        text_free(&work->parts[i].notes);
        text_free(&work->parts[i].solutions);
    }
    text_free(&work->title);
    free(work->parts);
    *work = (UnsavedWork){0};
}

/* The bar keeps a line's leading blanks, and lets it be empty. */
static void add_lines(Text *body, const char *key, const Text *lines)
{
    for (const char *at = text_string(lines); *at;) {
        const size_t length = scan_line_length(at);
        text_format(body, "%s |%.*s\n", key, (int)length, at);
        at = scan_next_line(at);
    }
}

static void add_hash(Text *body, const char *key, uint64_t hash)
{
    if (hash != 0)
        text_format(body, "%s %016" PRIx64 "\n", key, hash);
}

static void format_work(Text *body, const UnsavedWork *work)
{
    add_hash(body, "source", work->source);
    add_hash(body, "basis", work->basis);
    add_hash(body, "authors", work->authors);
    text_format(body, "levels %zu\ncurrent %zu\n", work->saved_count, work->current + 1);
    add_lines(body, "collection", &work->title);
    for (size_t n = 0; n < work->count; n++) {
        const UnsavedPart *part = &work->parts[n];
        text_format(body, "level %zu\n", part->number);
        if (part->kept > 0)
            text_format(body, "kept %zu\n", part->kept);
        add_hash(body, "was", part->was);
        add_hash(body, "was-rows", part->base.rows);
        add_hash(body, "was-title", part->base.title);
        add_hash(body, "was-author", part->base.author);
        add_hash(body, "was-notes", part->base.notes);
        add_lines(body, "title", &part->title);
        add_lines(body, "author", &part->author);
        add_lines(body, "row", &part->rows);
        add_lines(body, "note", &part->notes);
        add_lines(body, "solution", &part->solutions);
    }
}

static void take_lines(const char **at, const char *key, const char *line_end, Text *lines)
{
    for (char *value; (value = fields_take(at, "", key)); free(value))
        text_format(lines, "%s%s", value + (*value == '|'), line_end);
}

static bool take_size(const char **at, const char *key, size_t *size)
{
    uint64_t number;
    const bool sound = fields_take_number(at, "", key, &number) && number <= UINT32_MAX;
    *size = sound ? (size_t)number : 0;
    return sound;
}

/* A missing line gives 0. */
static bool take_hash(const char **at, const char *key, uint64_t *hash)
{
    char *value = fields_take(at, "", key);
    const char *end = value ? value : "";
    scan_number(&end, 16, hash);
    const bool sound = !value || (end == value + HASH_DIGITS && *end == '\0');
    free(value);
    return sound;
}

static bool take_base(const char **at, LevelHashes *base)
{
    return take_hash(at, "was-rows", &base->rows) && take_hash(at, "was-title", &base->title) &&
           take_hash(at, "was-author", &base->author) && take_hash(at, "was-notes", &base->notes);
}

static bool parse_work(const char *at, UnsavedWork *work)
{
    if (!take_hash(&at, "source", &work->source) || !take_hash(&at, "basis", &work->basis) ||
        !take_hash(&at, "authors", &work->authors) ||
        !take_size(&at, "levels", &work->saved_count) ||
        !take_size(&at, "current", &work->current) || work->current-- == 0)
        return false;
    take_lines(&at, "collection", "", &work->title);
    while (scan_starts(at, "level ")) {
        UnsavedPart *part = unsaved_add(work);
        if (!take_size(&at, "level", &part->number) || !take_size(&at, "kept", &part->kept) ||
            !take_hash(&at, "was", &part->was) || !take_base(&at, &part->base) ||
            (part->kept > 0 && part->number == 0))
            return false;
        take_lines(&at, "title", "", &part->title);
        take_lines(&at, "author", "", &part->author);
        take_lines(&at, "row", "\n", &part->rows);
        take_lines(&at, "note", "\n", &part->notes);
        take_lines(&at, "solution", "\n", &part->solutions);
    }
    return *at == '\0' && work->count > 0;
}

static StoreFile slot_file(const UnsavedSlot *slot, char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, "unsaved/%016" PRIx64 "-%" PRIu32, slot->key, slot->number + 1);
    return (StoreFile){name, "unsaved", UNSAVED_VERSION};
}

/* Claims are made and given up only while the store is locked, so the file of a lock can be removed
 * without another window having opened it. */

/* For the caller to free. */
static char *lock_path(const Store *store, const UnsavedSlot *slot)
{
    char name[NAME_BYTES];
    Text path = {0};
    text_format(&path, "%s/%s.lock", store_folder(store), slot_file(slot, name).name);
    return text_release(&path);
}

static bool claim(Store *store, UnsavedSlot *slot)
{
    slot->lock = -1;
    slot->claimed = true;
    if (store_folder(store)) {
        char *path = lock_path(store, slot);
        slot->claimed = disk_claim(path, &slot->lock);
        free(path);
    }
    return slot->claimed;
}

void unsaved_release(Store *store, UnsavedSlot *slot)
{
    if (slot->claimed && slot->lock >= 0) {
        char *path = lock_path(store, slot);
        store_lock(store);
        unlink(path);
        close(slot->lock);
        store_unlock(store);
        free(path);
    }
    slot->claimed = false;
}

/* Fills in empty `work` if the slot's file has any. */
static StoreResult read_slot(Store *store, const UnsavedSlot *slot, UnsavedWork *work)
{
    char name[NAME_BYTES];
    const StoreFile file = slot_file(slot, name);
    Text body = {0};
    StoreResult result = store_read(store, &file, &body, NULL);
    if (result == STORE_FOUND && !parse_work(text_string(&body), work)) {
        result = store_set_aside(store, &file);
        unsaved_free(work);
    }
    text_free(&body);
    return result;
}

bool unsaved_load(Store *store, UnsavedSlot *slot, uint64_t source, uint64_t basis,
                  UnsavedWork *work, OtherWork *other)
{
    *other = (OtherWork){0};
    store_lock(store);
    for (UnsavedSlot tried = {.key = slot->key}; tried.number < FILES_PER_KEY; tried.number++) {
        UnsavedWork found = {0};
        const bool wanted = read_slot(store, &tried, &found) == STORE_FOUND &&
                            (source == 0 || found.source == source || found.basis == basis);
        if (wanted && !claim(store, &tried)) {
            other->in_use = true;
        } else if (wanted && slot->claimed) {
            other->waiting = true;
            unsaved_release(store, &tried);
        } else if (wanted) {
            *slot = tried;
            *work = found;
            continue;
        }
        unsaved_free(&found);
    }
    store_unlock(store);
    return slot->claimed;
}

static void claim_unused(Store *store, UnsavedSlot *slot)
{
    for (slot->number = 0; slot->number < FILES_PER_KEY; slot->number++) {
        UnsavedWork found = {0};
        const bool unused = read_slot(store, slot, &found) == STORE_ABSENT;
        unsaved_free(&found);
        if (unused && claim(store, slot))
            return;
    }
}

bool unsaved_write(Store *store, UnsavedSlot *slot, const UnsavedWork *work)
{
    Text body = {0};
    format_work(&body, work);
    store_lock(store);
    if (!slot->claimed)
        claim_unused(store, slot);
    char name[NAME_BYTES];
    const StoreFile file = slot_file(slot, name);
    const bool written = slot->claimed && store_write(store, &file, body.bytes);
    store_unlock(store);
    text_free(&body);
    return written;
}

void unsaved_remove(Store *store, UnsavedSlot *slot)
{
    if (!slot->claimed)
        return;
    char name[NAME_BYTES];
    const StoreFile file = slot_file(slot, name);
    store_lock(store);
    store_remove(store, &file);
    unsaved_release(store, slot);
    store_unlock(store);
}
