/* From edits to unsaved work, and back. */
#include "game/editor/recovery.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/hash.h"

/* The author is left out, since a level that names none reads back with the file's. */
uint64_t recovery_fingerprint(const Revision *text)
{
    Text all = {0};
    text_format(&all, "%s%s\n", text->rows, text->title);
    revision_add_words(&all, text->notes);
    const uint64_t hash = hash_string(HASH_START, all.bytes);
    text_free(&all);
    return hash;
}

static uint64_t saved_fingerprint(const Edits *edits)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < edits->saved_count; i++)
        hash = hash_number(hash, recovery_fingerprint(&edits->saved[i].text));
    return hash;
}

void recovery_describe(const Edits *edits, UnsavedWork *work)
{
    size_t *numbers = memory_new(edits->next_id, sizeof *numbers); /* as saved, by id */
    for (size_t i = 0; i < edits->saved_count; i++)
        numbers[edits->saved[i].id] = i + 1;
    work->basis = saved_fingerprint(edits);
    work->current = edits->current;
    UnsavedPart *part = NULL;
    for (const EditedLevel *level = edits->levels; level < edits->levels + edits->count; level++) {
        const size_t number = numbers[level->id];
        const Revision *saved = number > 0 ? &edits->saved[number - 1].text : NULL;
        const bool kept = saved && revision_same_text(&level->text, saved);
        if (!kept || !part || part->kept == 0 || part->number + part->kept != number) {
            part = unsaved_add(work);
            part->number = number;
        }
        if (kept) {
            part->kept++;
            continue;
        }
        part->was = saved ? recovery_fingerprint(saved) : 0;
        text_add(&part->rows, level->text.rows);
        text_add(&part->title, level->text.title);
        text_add(&part->author, level->text.author);
        text_add(&part->notes, level->text.notes);
    }
    free(numbers);
}

static Revision part_text(const UnsavedPart *part)
{
    return (Revision){.rows = text_string(&part->rows),
                      .title = text_string(&part->title),
                      .author = text_string(&part->author),
                      .notes = text_string(&part->notes)};
}

/* The level that a part describes. `original` is the one that it replaces, or NULL. Old solutions
 * that a save has added to the notes stay there, though the author has not seen them. */
static EditedLevel revive(Edits *edits, const UnsavedPart *part, const EditedLevel *original)
{
    const Revision text = part_text(part);
    EditedLevel level = edits_new_level(edits, &text);
    if (!original)
        return level;
    level.id = original->id;
    level.text.source = original->text.source;
    level.text.origin = original->text.origin;
    const char *old = strstr(original->text.notes, OLD_SOLUTIONS_HEADING);
    if (old && !strstr(text.notes, OLD_SOLUTIONS_HEADING)) {
        Text notes = {0};
        text_format(&notes, "%s%s", text.notes, old);
        level.text.notes = edits_keep(edits, notes.bytes);
        text_free(&notes);
    }
    return level;
}

static bool fits(const Edits *edits, const UnsavedWork *work)
{
    for (const UnsavedPart *part = work->parts; part < work->parts + work->count; part++)
        if (part->number > edits->saved_count || part->kept > edits->saved_count + 1 - part->number)
            return false;
    return work->basis == saved_fingerprint(edits);
}

static void put(Edits *edits, size_t index, EditedLevel level)
{
    if (index == edits->count)
        edits_insert(edits, index, level);
    else if (level.id != edits->levels[index].id ||
             !revision_same_text(&level.text, &edits->levels[index].text))
        edits_replace(edits, index, level);
}

static void restore(Edits *edits, const UnsavedWork *work)
{
    size_t count = 0;
    for (const UnsavedPart *part = work->parts; part < work->parts + work->count; part++) {
        const EditedLevel *original = part->number > 0 ? &edits->saved[part->number - 1] : NULL;
        if (part->kept == 0 || !original)
            put(edits, count++, revive(edits, part, original));
        for (size_t i = 0; original && i < part->kept; i++)
            put(edits, count++, original[i]);
    }
    while (edits->count > count)
        edits_remove(edits, edits->count - 1);
    edits->current = work->current < count ? work->current : 0;
}

/* The index of a saved level that has this fingerprint and is still unchanged, or SIZE_MAX. */
static size_t find(const Edits *edits, const uint64_t *fingerprints, uint64_t wanted)
{
    for (size_t i = 0; i < edits->saved_count; i++)
        if (fingerprints[i] == wanted && !revision_changed(&edits->levels[i].text))
            return i;
    return SIZE_MAX;
}

static void merge(Edits *edits, const UnsavedWork *work)
{
    uint64_t *fingerprints = memory_new(edits->saved_count + 1, sizeof *fingerprints);
    for (size_t i = 0; i < edits->saved_count; i++)
        fingerprints[i] = recovery_fingerprint(&edits->saved[i].text);
    size_t end = edits->saved_count;
    for (const UnsavedPart *part = work->parts; part < work->parts + work->count; part++) {
        if (part->kept > 0)
            continue;
        const Revision text = part_text(part);
        const size_t original = part->number > 0 ? find(edits, fingerprints, part->was) : SIZE_MAX;
        if (original != SIZE_MAX)
            put(edits, original, revive(edits, part, &edits->saved[original]));
        else if (find(edits, fingerprints, recovery_fingerprint(&text)) == SIZE_MAX)
            put(edits, end++, revive(edits, part, NULL));
    }
    free(fingerprints);
}

bool recovery_apply(Edits *edits, const UnsavedWork *work)
{
    const bool same_levels = fits(edits, work);
    edits_begin(edits);
    if (same_levels)
        restore(edits, work);
    else
        merge(edits, work);
    edits_begin(edits);
    return same_levels;
}
