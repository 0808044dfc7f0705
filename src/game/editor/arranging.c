/* Changing the list of levels. */
#include "game/editor/arranging.h"

#include <string.h>

#include "formats/read.h"
#include "game/editor/drawing.h"

/* Goes to the level before or after this one, and takes this one along if `carrying`. */
static bool go(Edits *edits, bool onward, bool carrying, Outcome *outcome)
{
    const size_t from = edits->current, to = onward ? from + 1 : from - 1;
    if (onward ? to == edits->count : from == 0) {
        outcome_say(outcome, onward ? SAY_EDIT_LAST_LEVEL : SAY_EDIT_FIRST_LEVEL);
        return false;
    }
    if (carrying) {
        const EditedLevel level = edits->levels[from];
        edits_remove(edits, from);
        edits_insert(edits, to, level);
        outcome_say(outcome, SAY_EDIT_LEVEL_MOVED(to + 1));
    }
    edits->current = to;
    return true;
}

static bool add(Edits *edits, bool as_copy, Outcome *outcome)
{
    const Revision *current = &edits->levels[edits->current].text;
    edits_insert(edits, edits->current + 1, edits_new_level(edits, as_copy ? current : NULL));
    outcome_say(outcome, SAY_EDIT_LEVEL_ADDED(edits->current + 1));
    return true;
}

static bool remove_current(Edits *edits, Outcome *outcome)
{
    if (edits->count == 1) {
        outcome_say(outcome, SAY_EDIT_ONLY_LEVEL);
        return false;
    }
    outcome_say(outcome, SAY_EDIT_LEVEL_DELETED(edits->current + 1));
    edits_remove(edits, edits->current);
    return true;
}

bool arranging_command(Editor *editor, Command command, Outcome *outcome)
{
    Edits *edits = &editor->edits;
    bool changed;
    if (command == COMMAND_NEXT || command == COMMAND_PREVIOUS)
        changed = go(edits, command == COMMAND_NEXT, false, outcome);
    else if (command == COMMAND_LEVEL_LATER || command == COMMAND_LEVEL_EARLIER)
        changed = go(edits, command == COMMAND_LEVEL_LATER, true, outcome);
    else if (command == COMMAND_NEW_LEVEL || command == COMMAND_COPY_LEVEL)
        changed = add(edits, command == COMMAND_COPY_LEVEL, outcome);
    else if (command == COMMAND_DELETE_LEVEL)
        changed = remove_current(edits, outcome);
    else
        return false;
    editor_set_mode(editor, MODE_DRAW);
    if (changed)
        editor_follow(editor);
    return true;
}

/* The room that an empty file starts with gives way, if it has not been touched. */
static void add_levels(Editor *editor, const Collection *pasted, Outcome *outcome)
{
    Edits *edits = &editor->edits;
    const bool untouched = edits->saved_count == 0 && edits->done == 0;
    const size_t first = untouched ? 0 : edits->current + 1, count = collection_count(pasted);
    for (size_t i = 0; i < count; i++) {
        const Revision text = revision_of(pasted, i);
        edits_insert(edits, first + i, edits_new_level(edits, &text));
    }
    if (untouched)
        edits_remove(edits, count);
    edits->current = first;
    editor_follow(editor);
    outcome_say(outcome, SAY_EDIT_PASTED_LEVELS(count));
}

/* It is blank if the text has anything but XSB. */
static Sketch read_block(const char *text, size_t length)
{
    Text rows = {0};
    decode_text(&rows, text, length);
    for (size_t i = 0; i < rows.length; i++)
        if (rows.bytes[i] == '-' || rows.bytes[i] == '_')
            rows.bytes[i] = ' ';
    const bool is_xsb = strspn(text_string(&rows), "#$.@ *+\n") == rows.length;
    const Sketch block = sketch_parse(is_xsb ? text_string(&rows) : "", (Place){0});
    text_free(&rows);
    return block;
}

void arranging_paste(Editor *editor, const char *text, size_t length, Outcome *outcome)
{
    Collection *pasted = collection_new();
    collection_set_limit(pasted, policy_input_limit(editor->session.context->policy));
    Text ignored = {0};
    const bool read = read_levels(pasted, "paste", text, length, NULL, &ignored) == READ_OK;
    const Entry first = read ? collection_entry(pasted, 0) : (Entry){0};
    Sketch block = read_block(text, length);
    editor_set_mode(editor, MODE_DRAW);
    if (read && (block.region.width == 0 || entry_is_sound(&first)))
        add_levels(editor, pasted, outcome);
    else if (block.region.width > 0)
        drawing_place(editor, sketch_copy(&block, block.region));
    else
        outcome_say(outcome, SAY_EDIT_PASTE_UNREADABLE);
    sketch_free(&block);
    text_free(&ignored);
    collection_free(pasted);
}
