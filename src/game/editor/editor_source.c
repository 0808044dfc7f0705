/* Opening, saving and recovering the levels being edited. */
#include "game/editor/editor_source.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/rewrite.h"
#include "game/editor/recovery.h"
#include "store/disk.h"
#include "store/hash.h"

static char *showable_name(const char *path)
{
    const char *slash = strrchr(path, '/'), *last = slash && slash[1] ? slash + 1 : path;
    Text name = {0};
    unicode_set_label(&name, last, strlen(last));
    return text_release(&name);
}

static bool is_own_pack(const char *path)
{
    char *own = level_file_own_pack();
    char *a = own ? level_file_resolve(own) : NULL, *b = level_file_resolve(path);
    const bool same = a && strcmp(a, b) == 0;
    free(own);
    free(a);
    free(b);
    return same;
}

/* All the work that is bound for the player's own pack has the key 0. So it is offered again even
 * if the levels that it began from, such as piped ones, never come back. */
static uint64_t unsaved_key(const char *path)
{
    char *resolved = level_file_resolve(path);
    const uint64_t key = is_own_pack(path) ? 0 : hash_string(HASH_START, resolved);
    free(resolved);
    return key;
}

static LevelFileResult open_own_pack(LevelFile *pack, const Encoding *encoding, Text *error)
{
    char *path = level_file_own_pack();
    const LevelFileResult result =
        path ? level_file_open(pack, path, encoding, error) : LEVEL_FILE_FAILED;
    if (!path)
        text_add(error, "there is no home folder to hold your own pack");
    else if (result == LEVEL_FILE_NOT_TEXT)
        text_add(error, "your own pack is not plain text");
    free(path);
    return result;
}

LevelFileResult editor_source_open_file(EditorSource *source, const char *path,
                                        const Encoding *encoding, Text *error)
{
    *source = (EditorSource){0};
    const LevelFileResult result = path ? level_file_open(&source->file, path, encoding, error)
                                        : open_own_pack(&source->file, encoding, error);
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
    if (exists && (any_file ? library_level_path(library) != NULL : is_own_pack(entry.file)) &&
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
    unsaved_slot_free(&source->slot);
    *source = (EditorSource){0};
}

void editor_source_start(EditorSource *source, Edits *edits, Store *store, Outcome *outcome)
{
    edits_open(edits, source->file.path ? source->file.collection : source->levels);
    UnsavedWork work = {0};
    const bool exact = !unsaved_load(store, &source->slot, &work) || recovery_apply(edits, &work);
    unsaved_free(&work);
    if (edits_unsaved(edits))
        outcome_add(outcome, (Message){SAY_EDIT_RECOVERED,
                                       .parts = {exact ? SAY_NOTHING : SAY_EDIT_MERGED}});
    else if (!source->file.path)
        outcome_add(outcome, (Message){SAY_EDIT_GOES_TO_PACK, .texts = {OWN_PACK_NAME}});
    if (source->level > 0)
        edits->current = (source->level < edits->count ? source->level : edits->count) - 1;
}

bool editor_source_keep_unsaved(EditorSource *source, const Edits *edits, Store *store)
{
    if (!edits_unsaved(edits)) {
        unsaved_remove(store, &source->slot);
        return true;
    }
    UnsavedWork work = {0};
    recovery_describe(edits, &work);
    const bool kept = unsaved_write(store, &source->slot, &work);
    unsaved_free(&work);
    return kept;
}

static void say_not_saved(LevelFileResult result, const char *name, const Text *error,
                          Outcome *outcome)
{
    const Phrase phrase = result == LEVEL_FILE_CHANGED     ? SAY_EDIT_CHANGED_ON_DISK
                          : result == LEVEL_FILE_READ_ONLY ? SAY_EDIT_READ_ONLY
                                                           : SAY_EDIT_NOT_SAVED;
    outcome_add(outcome, (Message){phrase, .texts = {name, text_string(error)}});
}

static LevelFileResult save_levels(LevelFile *file, const Revision *levels, size_t count,
                                   const Policy *policy, Text *error)
{
    const OriginalFile original = {text_string(&file->bytes), file->bytes.length, file->collection,
                                   file->options};
    Text bytes = {0};
    if (!rewrite_file(&bytes, &original, levels, count, error))
        return LEVEL_FILE_FAILED;
    const char *refusal = policy_refuse_write(policy, file->path, bytes.length);
    if (refusal)
        text_add(error, refusal);
    else if (is_own_pack(file->path))
        disk_make_parents(file->path);
    const LevelFileResult result =
        refusal ? LEVEL_FILE_FAILED : level_file_replace(file, &bytes, error);
    text_free(&bytes);
    return result;
}

static int64_t count_broken_solutions(const Revision *level)
{
    const size_t count =
        level->source ? collection_entry(level->source, level->origin).solution_count : 0;
    int64_t broken = 0;
    for (size_t i = 0; i < count; i++) {
        const Solution solution = collection_solution(level->source, level->origin, i);
        broken += !revision_keeps_solution(level, &solution);
    }
    return broken;
}

void editor_source_save(EditorSource *source, Edits *edits, const Policy *policy, Outcome *outcome)
{
    if (!source->file.path) {
        editor_source_save_to_pack(source, edits, policy, outcome);
        return;
    }
    Revision *levels = memory_new(edits->count, sizeof *levels);
    int64_t broken = 0;
    for (size_t i = 0; i < edits->count; i++) {
        levels[i] = edits->levels[i].text;
        broken += count_broken_solutions(&levels[i]);
    }
    Text error = {0};
    const LevelFileResult result = save_levels(&source->file, levels, edits->count, policy, &error);
    if (result == LEVEL_FILE_OK) {
        edits_mark_saved(edits);
        outcome_add(outcome, (Message){SAY_EDIT_SAVED, .numbers = {broken}, .texts = {source->name},
                                       .parts = {broken ? SAY_EDIT_SOLUTIONS_NOTED : SAY_NOTHING}});
    } else {
        say_not_saved(result, source->name, &error, outcome);
    }
    text_free(&error);
    free(levels);
}

static bool is_among(uint64_t fingerprint, const uint64_t *fingerprints, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fingerprints[i] == fingerprint)
            return true;
    return false;
}

/* What the player's own pack is to hold. */
typedef struct {
    Revision *levels;
    size_t count;
    uint64_t *added; /* the fingerprints of those that come from the edits */
    size_t added_count;
    size_t current; /* where the level on show is, or else the first that was added */
} PackPlan;

/* The changed levels go at the end, in place of what this window has put there before. */
static PackPlan plan_pack(const EditorSource *source, const Edits *edits, const Collection *pack)
{
    PackPlan plan = {.levels = memory_new(collection_count(pack) + edits->count, sizeof(Revision)),
                     .added = memory_new(edits->count, sizeof(uint64_t))};
    for (size_t i = 0; i < collection_count(pack); i++) {
        const Revision level = revision_of(pack, i);
        if (!is_among(recovery_fingerprint(&level), source->packed, source->packed_count))
            plan.levels[plan.count++] = level;
    }
    bool any_changed = false;
    for (size_t i = 0; i < edits->count; i++)
        any_changed |= revision_changed(&edits->levels[i].text);
    plan.current = plan.count;
    for (size_t i = 0; i < edits->count; i++) {
        const Revision *level = &edits->levels[i].text;
        if (any_changed ? !revision_changed(level) : i != edits->current)
            continue;
        plan.current = i == edits->current ? plan.count : plan.current;
        plan.levels[plan.count++] = *level;
        if (any_changed)
            plan.added[plan.added_count++] = recovery_fingerprint(level);
    }
    return plan;
}

/* The pack is read afresh each time, since other windows add to it too. */
void editor_source_save_to_pack(EditorSource *source, Edits *edits, const Policy *policy,
                                Outcome *outcome)
{
    LevelFile pack = {0};
    PackPlan plan = {0};
    Text error = {0};
    LevelFileResult result = open_own_pack(&pack, &(Encoding){0}, &error);
    if (result == LEVEL_FILE_OK) {
        plan = plan_pack(source, edits, pack.collection);
        result = save_levels(&pack, plan.levels, plan.count, policy, &error);
    }
    if (result == LEVEL_FILE_OK) {
        free(source->packed);
        source->packed = plan.added;
        source->packed_count = plan.added_count;
        source->pack_index = plan.current;
        edits_mark_saved(edits);
        outcome_add(outcome,
                    (Message){SAY_EDIT_SAVED_TO_PACK, .texts = {OWN_PACK_NAME},
                              .numbers = {plan.added_count > 0 ? (int64_t)plan.added_count : 1}});
    } else {
        if (error.length == 0)
            text_add(&error, result == LEVEL_FILE_CHANGED ? "another window was saving too"
                                                          : "your own pack is read-only");
        say_not_saved(LEVEL_FILE_FAILED, OWN_PACK_NAME, &error, outcome);
        free(plan.added);
    }
    free(plan.levels);
    text_free(&error);
    level_file_close(&pack);
}

void editor_source_read_again(EditorSource *source, Edits *edits, Outcome *outcome)
{
    LevelFile file;
    Text error = {0};
    if (!source->file.path ||
        level_file_open(&file, source->file.path, &source->file.options.encoding, &error) !=
            LEVEL_FILE_OK) {
        outcome_add(
            outcome,
            (Message){SAY_EDIT_NOT_READ_AGAIN,
                      .texts = {error.length > 0 ? error.bytes : "it is not a plain text file"}});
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
    const bool exact = work.count == 0 || recovery_apply(edits, &work);
    unsaved_free(&work);
    outcome_add(outcome, (Message){SAY_EDIT_READ_AGAIN, .texts = {source->name},
                                   .parts = {exact ? SAY_NOTHING : SAY_EDIT_MERGED}});
}

void editor_source_choose_for_play(const EditorSource *source, const Edits *edits, Library *library)
{
    char *pack = source->packed ? level_file_own_pack() : NULL;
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
