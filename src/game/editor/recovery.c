/* From edits to unsaved work, and back. */
#include "game/editor/recovery.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/editor/merging.h"
#include "store/disk/hash.h"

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

uint64_t recovery_basis(const Edits *edits)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < edits->saved_count; i++)
        hash = hash_number(hash, recovery_fingerprint(&edits->saved[i].text));
    return hash;
}

static uint64_t hash_authors(const Edits *edits)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < edits->saved_count; i++)
        hash = hash_byte(hash_string(hash, edits->saved[i].text.author), '\n');
    return hash;
}

void recovery_describe(const Edits *edits, UnsavedWork *work)
{
    size_t *numbers = memory_new(edits->next_id, sizeof *numbers); /* as saved, by id */
    for (size_t i = 0; i < edits->saved_count; i++)
        numbers[edits->saved[i].id] = i + 1;
    work->basis = recovery_basis(edits);
    work->authors = hash_authors(edits);
    work->saved_count = edits->saved_count;
    work->current = edits->current;
    if (edits->title != edits->saved_title && edits->title)
        text_add(&work->title, edits->title);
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
        part->base = saved ? merging_hashes(saved) : (LevelHashes){0};
        text_add(&part->rows, level->text.rows);
        text_add(&part->title, level->text.title);
        text_add(&part->author, level->text.author);
        text_add(&part->notes, level->text.notes);
        text_add(&part->solutions, level->text.solutions ? level->text.solutions : "");
    }
    free(numbers);
}

static Revision part_text(const UnsavedPart *part)
{
    return (Revision){.rows = text_string(&part->rows),
                      .title = text_string(&part->title),
                      .author = text_string(&part->author),
                      .notes = text_string(&part->notes),
                      .solutions = text_string(&part->solutions)};
}

/* Version 1 has only the fingerprint of the original, which leaves out the author. An author is
 * then never taken away. */
static LevelHashes base_of(const UnsavedPart *part, const Revision *original)
{
    if (part->base.rows != 0)
        return part->base;
    LevelHashes base = merging_hashes(original);
    if (part->author.length == 0)
        base.author = hash_string(HASH_START, "");
    return base;
}

static bool can_join(const UnsavedPart *part, const EditedLevel *original, Revision *merged)
{
    const Revision text = part_text(part);
    const LevelHashes base = base_of(part, &original->text);
    return merging_join(merged, &text, &original->text, &base);
}

/* The level that a part describes. `original` is NULL, or one that it can be joined with. Old
 * solutions that a save has added to the notes stay there, though the author has not seen them. */
static EditedLevel revive(Edits *edits, const UnsavedPart *part, const EditedLevel *original)
{
    Revision text = part_text(part);
    if (original)
        can_join(part, original, &text);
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

/* Whether the work has each of the levels that it was based on, in their order. */
static bool keeps_order(const UnsavedWork *work)
{
    size_t next = 1;
    for (size_t n = 0; n < work->count; n++) {
        const UnsavedPart *part = &work->parts[n];
        if (part->number > 0 && part->number != next)
            return false;
        next += part->number == 0 ? 0 : part->kept > 0 ? part->kept : 1;
    }
    return next > work->saved_count;
}

/* The basis leaves out authors, which matter too if a level is to be deleted. */
static bool fits(const Edits *edits, const UnsavedWork *work)
{
    if (work->basis != recovery_basis(edits) ||
        (work->authors != 0 && work->authors != hash_authors(edits) && !keeps_order(work)))
        return false;
    for (size_t n = 0; n < work->count; n++) {
        const UnsavedPart *part = &work->parts[n];
        if (part->number > edits->saved_count ||
            part->kept > edits->saved_count + 1 - part->number ||
            (part->number > 0 && part->kept == 0 &&
             !can_join(part, &edits->saved[part->number - 1], &(Revision){0})))
            return false;
    }
    return true;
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
    for (size_t n = 0; n < work->count; n++) {
        const UnsavedPart *part = &work->parts[n];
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

/* What is known of a level that has just been read. */
typedef struct {
    uint64_t fingerprint;
    LevelHashes hashes;
    bool taken; /* a part has been joined with it */
} FreshLevel;

/* How surely a level is the one that a part began from. It needs the board or else a title. */
static int likeness(const UnsavedPart *part, const FreshLevel *level, bool titled)
{
    const LevelHashes *a = &part->base, *b = &level->hashes;
    if (level->taken || part->number == 0)
        return 0;
    if (level->fingerprint == part->was)
        return 8 + (a->author == b->author);
    return 4 * (a->rows == b->rows) + 2 * (titled && a->title == b->title);
}

/* The index of the level that a part began from, or SIZE_MAX. */
static size_t find_original(const Edits *edits, const FreshLevel *fresh, const UnsavedPart *part)
{
    size_t found = SIZE_MAX;
    int best = 0;
    for (size_t i = 0; i < edits->saved_count; i++) {
        const int score = likeness(part, &fresh[i], *edits->saved[i].text.title != '\0');
        if (score > best || (score == best && score > 0 && i + 1 == part->number)) {
            best = score;
            found = i;
        }
    }
    return found;
}

/* The index of a level that has all that a part has, or SIZE_MAX. */
static size_t find_copy(const Edits *edits, const FreshLevel *fresh, const UnsavedPart *part)
{
    const Revision text = part_text(part);
    const uint64_t fingerprint = recovery_fingerprint(&text);
    for (size_t i = 0; i < edits->saved_count && !*text.solutions; i++)
        if (!fresh[i].taken && fresh[i].fingerprint == fingerprint &&
            (!*text.author || strcmp(text.author, edits->saved[i].text.author) == 0))
            return i;
    return SIZE_MAX;
}

static Recovery merge(Edits *edits, const UnsavedWork *work)
{
    Recovery recovery = {.order_lost = !keeps_order(work)};
    FreshLevel *fresh = memory_new(edits->saved_count, sizeof *fresh);
    for (size_t i = 0; i < edits->saved_count; i++)
        fresh[i] = (FreshLevel){recovery_fingerprint(&edits->saved[i].text),
                                merging_hashes(&edits->saved[i].text), false};
    size_t end = edits->saved_count;
    for (size_t n = 0; n < work->count; n++) {
        const UnsavedPart *part = &work->parts[n];
        if (part->kept > 0)
            continue;
        size_t index = find_original(edits, fresh, part);
        if (index != SIZE_MAX && can_join(part, &edits->saved[index], &(Revision){0})) {
            put(edits, index, revive(edits, part, &edits->saved[index]));
        } else if ((index = find_copy(edits, fresh, part)) == SIZE_MAX) {
            put(edits, end++, revive(edits, part, NULL));
            recovery.set_apart |= part->number > 0;
        }
        if (index != SIZE_MAX)
            fresh[index].taken = true;
    }
    free(fresh);
    return recovery;
}

Recovery recovery_apply(Edits *edits, const UnsavedWork *work)
{
    Recovery recovery = {0};
    edits_begin(edits);
    if (fits(edits, work))
        restore(edits, work);
    else
        recovery = merge(edits, work);
    if (work->title.length > 0)
        edits_set_title(edits, work->title.bytes);
    edits_begin(edits);
    return recovery;
}
