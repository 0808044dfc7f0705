/* The files of unsaved work. cratecrawl-edit(6) describes their format. */
#include "store/unsaved.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/fields.h"
#include "store/hash.h"

enum { UNSAVED_VERSION = 1, FILES_PER_KEY = 32, NAME_BYTES = 48 };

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
    }
    free(work->parts);
    *work = (UnsavedWork){0};
}

/* The bar keeps a line's leading blanks, and lets it be empty. */
static void add_lines(Text *body, const char *key, const Text *lines)
{
    for (const char *at = text_string(lines); *at;) {
        const size_t length = strcspn(at, "\n");
        text_format(body, "%s |%.*s\n", key, (int)length, at);
        at += length + (at[length] == '\n');
    }
}

static void format_work(Text *body, const UnsavedWork *work)
{
    text_format(body, "basis %016" PRIx64 "\ncurrent %zu\n", work->basis, work->current + 1);
    for (const UnsavedPart *part = work->parts; part < work->parts + work->count; part++) {
        text_format(body, "level %zu\n", part->number);
        if (part->kept > 0)
            text_format(body, "kept %zu\n", part->kept);
        else if (part->number > 0)
            text_format(body, "was %016" PRIx64 "\n", part->was);
        add_lines(body, "title", &part->title);
        add_lines(body, "author", &part->author);
        add_lines(body, "row", &part->rows);
        add_lines(body, "note", &part->notes);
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
    char *value = fields_take(at, "", key), *end = NULL;
    *hash = value ? (uint64_t)strtoumax(value, &end, 16) : 0;
    const bool sound = !value || (end == value + HASH_DIGITS && *end == '\0');
    free(value);
    return sound;
}

static bool parse_work(const char *at, UnsavedWork *work)
{
    if (!take_hash(&at, "basis", &work->basis) || !take_size(&at, "current", &work->current) ||
        work->current-- == 0)
        return false;
    while (strncmp(at, "level ", strlen("level ")) == 0) {
        UnsavedPart *part = unsaved_add(work);
        if (!take_size(&at, "level", &part->number) || !take_size(&at, "kept", &part->kept) ||
            !take_hash(&at, "was", &part->was) || (part->kept > 0 && part->number == 0))
            return false;
        take_lines(&at, "title", "", &part->title);
        take_lines(&at, "author", "", &part->author);
        take_lines(&at, "row", "\n", &part->rows);
        take_lines(&at, "note", "\n", &part->notes);
    }
    return *at == '\0' && work->count > 0;
}

static StoreFile slot_file(const UnsavedSlot *slot, char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, "unsaved/%016" PRIx64 "-%" PRIu32, slot->key, slot->number + 1);
    return (StoreFile){name, "unsaved", UNSAVED_VERSION};
}

bool unsaved_load(Store *store, UnsavedSlot *slot, UnsavedWork *work)
{
    char name[NAME_BYTES];
    for (slot->number = 0; slot->number < FILES_PER_KEY; slot->number++) {
        const StoreFile file = slot_file(slot, name);
        if (store_read(store, &file, &slot->body, NULL) != STORE_FOUND)
            continue;
        UnsavedWork found = {0};
        if (parse_work(text_string(&slot->body), &found)) {
            *work = found;
            return true;
        }
        store_set_aside(store, &file);
        unsaved_free(&found);
        text_cut(&slot->body, 0);
    }
    slot->number = 0;
    return false;
}

/* Whether the slot's file is absent, or is just as this window left it. */
static bool is_ours(Store *store, const UnsavedSlot *slot)
{
    char name[NAME_BYTES];
    const StoreFile file = slot_file(slot, name);
    Text body = {0};
    const StoreResult result = store_read(store, &file, &body, NULL);
    const bool ours =
        result == STORE_ABSENT ||
        (result == STORE_FOUND && strcmp(text_string(&body), text_string(&slot->body)) == 0);
    text_free(&body);
    return ours;
}

bool unsaved_write(Store *store, UnsavedSlot *slot, const UnsavedWork *work)
{
    Text body = {0};
    format_work(&body, work);
    store_lock(store);
    uint32_t tried = 0;
    for (; tried < FILES_PER_KEY && !is_ours(store, slot); tried++)
        slot->number = (slot->number + 1) % FILES_PER_KEY;
    char name[NAME_BYTES];
    const StoreFile file = slot_file(slot, name);
    const bool written = tried < FILES_PER_KEY && store_write(store, &file, body.bytes);
    store_unlock(store);
    text_free(written ? &slot->body : &body);
    if (written)
        slot->body = body;
    return written;
}

void unsaved_remove(Store *store, UnsavedSlot *slot)
{
    if (slot->body.length == 0)
        return;
    char name[NAME_BYTES];
    const StoreFile file = slot_file(slot, name);
    store_lock(store);
    if (is_ours(store, slot))
        store_remove(store, &file);
    store_unlock(store);
    text_cut(&slot->body, 0);
}

void unsaved_slot_free(UnsavedSlot *slot)
{
    text_free(&slot->body);
}
