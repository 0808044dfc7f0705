/* Changes to a list of levels. Each step records a level before and after, so it can go both ways.
 */
#include "game/editor/edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const char small_room[] = "#########\n"
                                 "#       #\n"
                                 "#       #\n"
                                 "# @ $ . #\n"
                                 "#       #\n"
                                 "#       #\n"
                                 "#########\n";

/* A level with NULL for its rows is absent: `before` for an insertion, `after` for a removal. */
struct EditStep {
    size_t index;
    EditedLevel before, after;
    const char *title_before, *title_after;
    bool joined; /* it is undone together with the step before it */
};

const char *edits_keep(Edits *edits, const char *string)
{
    edits->strings = memory_grow(edits->strings, &edits->string_capacity, edits->string_count + 1,
                                 sizeof *edits->strings);
    return edits->strings[edits->string_count++] = memory_copy_string(string);
}

EditedLevel edits_new_level(Edits *edits, const Revision *text)
{
    EditedLevel level = {{small_room, "", "", .notes = ""}, .id = edits->next_id++};
    if (text)
        level.text =
            (Revision){.rows = edits_keep(edits, text->rows),
                       .title = edits_keep(edits, text->title),
                       .author = edits_keep(edits, text->author),
                       .notes = edits_keep(edits, text->notes),
                       .solutions = text->solutions ? edits_keep(edits, text->solutions) : NULL};
    return level;
}

/* Puts `to` in the place of `from`. Either may be absent. */
static void apply(Edits *edits, size_t index, const EditedLevel *from, const EditedLevel *to)
{
    edits->levels = memory_grow(edits->levels, &edits->capacity, edits->count + 1, sizeof *to);
    EditedLevel *at = edits->levels + index;
    if (!from->text.rows)
        memmove(at + 1, at, (edits->count++ - index) * sizeof *at);
    if (to->text.rows)
        *at = *to;
    else
        memmove(at, at + 1, (--edits->count - index) * sizeof *at);
    edits->current = index < edits->count || index == 0 ? index : index - 1;
}

void edits_open(Edits *edits, const Collection *collection)
{
    *edits = (Edits){.next_id = collection_count(collection)};
    const EditedLevel absent = {0};
    for (size_t i = 0; i < collection_count(collection); i++)
        apply(edits, i, &absent, &(EditedLevel){revision_of(collection, i), .id = i});
    edits_mark_saved(edits);
    if (edits->count == 0) {
        const EditedLevel room = edits_new_level(edits, NULL);
        apply(edits, 0, &absent, &room);
    }
    edits->current = 0;
}

void edits_close(Edits *edits)
{
    for (size_t i = 0; i < edits->string_count; i++)
        free(edits->strings[i]);
    free(edits->strings);
    free(edits->steps);
    free(edits->saved);
    free(edits->levels);
    *edits = (Edits){0};
}

void edits_begin(Edits *edits)
{
    edits->grouping = false;
}

static void record(Edits *edits, EditStep step)
{
    if (edits->saved_done > edits->done)
        edits->saved_done = SIZE_MAX;
    step.joined = edits->grouping;
    step.title_before = edits->title;
    edits->title = step.title_after = step.title_after ? step.title_after : edits->title;
    edits->grouping = true;
    edits->steps = memory_grow(edits->steps, &edits->step_capacity, edits->done + 1, sizeof step);
    edits->steps[edits->done++] = step;
    edits->step_count = edits->done;
    apply(edits, step.index, &step.before, &step.after);
}

void edits_replace(Edits *edits, size_t index, EditedLevel level)
{
    record(edits, (EditStep){index, .before = edits->levels[index], .after = level});
}

void edits_insert(Edits *edits, size_t index, EditedLevel level)
{
    record(edits, (EditStep){index, .after = level});
}

void edits_remove(Edits *edits, size_t index)
{
    record(edits, (EditStep){index, .before = edits->levels[index]});
}

void edits_set_title(Edits *edits, const char *title)
{
    const EditedLevel level = edits->levels[edits->current];
    record(edits,
           (EditStep){edits->current, level, level, .title_after = edits_keep(edits, title)});
}

bool edits_undo(Edits *edits)
{
    const size_t from = edits->done;
    for (bool more = true; more && edits->done > 0;) {
        const EditStep *step = &edits->steps[--edits->done];
        apply(edits, step->index, &step->after, &step->before);
        edits->title = step->title_before;
        more = step->joined;
    }
    edits_begin(edits);
    return edits->done != from;
}

bool edits_redo(Edits *edits)
{
    const size_t from = edits->done;
    while (edits->done < edits->step_count &&
           (edits->done == from || edits->steps[edits->done].joined)) {
        const EditStep *step = &edits->steps[edits->done++];
        apply(edits, step->index, &step->before, &step->after);
        edits->title = step->title_after;
    }
    edits_begin(edits);
    return edits->done != from;
}

bool edits_unsaved(const Edits *edits)
{
    return edits->done != edits->saved_done;
}

void edits_mark_saved(Edits *edits)
{
    free(edits->saved);
    edits->saved = memory_new(edits->count + 1, sizeof *edits->saved);
    edits->saved_count = edits->count;
    for (size_t i = 0; i < edits->count; i++)
        edits->saved[i] = edits->levels[i];
    edits->saved_title = edits->title;
    edits->saved_done = edits->done;
    edits_begin(edits);
}
