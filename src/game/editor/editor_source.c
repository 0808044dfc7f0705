/* Opening and recovering the levels being edited. */
#include "game/editor/editor_source.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/unicode.h"
#include "game/editor/recovery.h"
#include "store/disk/hash.h"

static char *showable_name(const char *path)
{
    const char *last = path_name(path);
    Text name = {0};
    unicode_set_label(&name, last, strlen(last));
    return text_release(&name);
}

/* All the work that is bound for the player's own pack has the key 0. So that pack offers it even
 * if the levels that it began from, such as piped ones, never come back. */
static uint64_t unsaved_key(const char *path)
{
    char *resolved = level_file_resolve(path);
    const uint64_t key = level_file_is_own_pack(path) ? 0 : hash_string(HASH_START, resolved);
    free(resolved);
    return key;
}

LevelFileResult editor_source_open_file(EditorSource *source, const char *path,
                                        const Encoding *encoding, Text *error)
{
    *source = (EditorSource){0};
    const LevelFileResult result = path ? level_file_open(&source->file, path, encoding, error)
                                        : level_file_open_own_pack(&source->file, encoding, error);
    if (result == LEVEL_FILE_OK) {
        source->name = showable_name(source->file.path);
        source->slot.key = unsaved_key(source->file.path);
    }
    return result;
}

void editor_source_open_levels(EditorSource *source, Collection *levels, const char *name)
{
    *source = (EditorSource){.levels = levels, .name = showable_name(name)};
}

/* The library may grow or replace its collection while the editor is open. */
static Collection *copy_levels(const Collection *levels)
{
    Collection *copy = collection_new();
    for (size_t i = 0; levels && i < collection_count(levels); i++) {
        const Entry entry = collection_entry(levels, i);
        collection_add(copy, &entry);
        for (size_t j = 0; j < entry.solution_count; j++) {
            const Solution solution = collection_solution(levels, i, j);
            collection_add_solution(copy, &solution);
        }
    }
    return copy;
}

/* Opens the file that a level says it came from, if the level is indeed there. */
static bool open_file_of(EditorSource *source, const Entry *entry, const Encoding *encoding)
{
    Text ignored = {0};
    const bool opened =
        editor_source_open_file(source, entry->file, encoding, &ignored) == LEVEL_FILE_OK;
    text_free(&ignored);
    for (size_t i = 0; opened && i < collection_count(source->file.collection); i++) {
        const Entry found = collection_entry(source->file.collection, i);
        if (strcmp(found.rows, entry->rows) == 0 && (!source->level || found.line == entry->line))
            source->level = i + 1;
    }
    if (source->level == 0)
        editor_source_close(source);
    return source->level > 0;
}

void editor_source_open_current(EditorSource *source, Library *library, bool any_file)
{
    const Shelf *shelf = library_current(library);
    const bool exists = shelf->collection && shelf->index < collection_count(shelf->collection);
    const Entry entry = exists ? collection_entry(shelf->collection, shelf->index) : (Entry){0};
    if (exists &&
        (any_file ? library_level_path(library) != NULL : level_file_is_own_pack(entry.file)) &&
        open_file_of(source, &entry, &shelf->options.encoding))
        return;
    editor_source_open_levels(source, copy_levels(shelf->collection), shelf->name);
    source->level = shelf->index + 1;
}

void editor_source_close(EditorSource *source)
{
    level_file_close(&source->file);
    if (source->levels)
        collection_free(source->levels);
    free(source->name);
    free(source->packed);
    *source = (EditorSource){0};
}

static Message tell_recovery(Recovery recovery)
{
    return SAY_EDIT_RECOVERY(recovery.set_apart ? SAY_EDIT_MERGED : SAY_NOTHING,
                             recovery.order_lost ? SAY_EDIT_ORDER_LOST : SAY_NOTHING);
}

void editor_source_start(EditorSource *source, Edits *edits, Store *store, Outcome *outcome)
{
    edits_open(edits, source->file.path ? source->file.collection : source->levels);
    if (!source->file.path)
        source->identity = recovery_fingerprint(&edits->levels[0].text);
    UnsavedWork work = {0};
    OtherWork other;
    Recovery recovery = {0};
    if (unsaved_load(store, &source->slot, source->identity, recovery_basis(edits), &work, &other))
        recovery = recovery_apply(edits, &work);
    unsaved_free(&work);
    if (edits_unsaved(edits))
        outcome_say(outcome, SAY_EDIT_RECOVERED(tell_recovery(recovery)));
    else if (!source->file.path)
        outcome_say(outcome, SAY_EDIT_GOES_TO_PACK(OWN_PACK_NAME));
    if (other.waiting || other.in_use)
        outcome_say(outcome, other.waiting ? SAY_EDIT_MORE_WAITS : SAY_EDIT_OTHER_WINDOW);
    if (source->level > 0)
        edits->current = (source->level < edits->count ? source->level : edits->count) - 1;
}

bool editor_source_keep_unsaved(EditorSource *source, const Edits *edits, Store *store)
{
    if (!edits_unsaved(edits)) {
        unsaved_remove(store, &source->slot);
        return true;
    }
    UnsavedWork work = {.source = source->identity};
    recovery_describe(edits, &work);
    const bool kept = unsaved_write(store, &source->slot, &work);
    unsaved_free(&work);
    return kept;
}

void editor_source_read_again(EditorSource *source, Edits *edits, Outcome *outcome)
{
    LevelFile file;
    Text error = {0};
    if (!source->file.path ||
        level_file_open(&file, source->file.path, &source->file.options.encoding, &error) !=
            LEVEL_FILE_OK) {
        outcome_say(outcome, SAY_EDIT_NOT_READ_AGAIN(
                                 error.length > 0 ? error.bytes : "it is not a plain text file"));
        text_free(&error);
        return;
    }
    UnsavedWork work = {0};
    const size_t current = edits->current;
    if (edits_unsaved(edits))
        recovery_describe(edits, &work);
    edits_close(edits);
    level_file_close(&source->file);
    source->file = file;
    edits_open(edits, file.collection);
    edits->current = current < edits->count ? current : edits->count - 1;
    const Recovery recovery = work.count > 0 ? recovery_apply(edits, &work) : (Recovery){0};
    unsaved_free(&work);
    source->packed_count = 0; /* the levels have new ids, and what is in the pack stays there */
    outcome_say(outcome, SAY_EDIT_READ_AGAIN(source->name, tell_recovery(recovery)));
}

void editor_source_choose_for_play(const EditorSource *source, const Edits *edits, Library *library)
{
    char *pack = source->packed_count > 0 ? level_file_own_pack() : NULL;
    size_t index = 0;
    for (size_t i = 0; i < edits->saved_count; i++)
        if (edits->saved[i].id == edits->levels[edits->current].id)
            index = i;
    if (pack)
        library_open_file(library, pack, source->pack_index);
    else if (source->file.path)
        library_open_file(library, source->file.path, index);
    free(pack);
}
