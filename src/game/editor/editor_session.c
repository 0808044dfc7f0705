/* The editor's table of operations: it hands each command to the file that deals with it. */
#include "game/editor/editor_session.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "game/editor/arranging.h"
#include "game/editor/drawing.h"
#include "game/editor/editor_messages.h"
#include "game/editor/editor_saving.h"
#include "game/editor/editor_scene.h"
#include "game/editor/trials.h"

static Editor *editor_of(Session *session)
{
    assert(session->ops->scope == SCOPE_EDITOR);
    return (Editor *)session;
}

/* The commands that leave any mode as it is. */
static bool setting_command(Editor *editor, Command command, Outcome *outcome)
{
    Brush *brush = &editor->brush;
    if (command == COMMAND_UNUSED) {
        editor->shows_unused = !editor->shows_unused;
        outcome_say(outcome, SAY_EDIT_UNUSED_SWITCHED(editor->shows_unused ? SAY_ON : SAY_OFF));
    } else if (command == COMMAND_SYMMETRY) {
        brush->symmetry = (DrawSymmetry)((brush->symmetry + 1) % DRAW_SYMMETRIES);
        brush->about = editor->sketch.region;
        outcome_say(outcome, SAY_EDIT_SYMMETRY(editor_say_symmetry(brush->symmetry)));
    } else if (command == COMMAND_SEARCH_LONGER) {
        checks_try_harder(&editor->checks);
        if (checks_task(&editor->checks) == TASK_NONE)
            outcome_say(outcome, SAY_EDIT_NOTHING_TO_SEARCH);
    } else {
        return false;
    }
    return true;
}

/* In the middle of a shape or a block, undo only gives that up. Pulling goes on if it still can. */
static void undo_or_redo(Editor *editor, bool undoes, Outcome *outcome)
{
    const EditorMode mode = editor->mode;
    const size_t level_id = editor->level_id;
    editor_set_mode(editor, MODE_DRAW);
    if (undoes && mode != MODE_DRAW && mode != MODE_PULL)
        return;
    if (undoes ? edits_undo(&editor->edits) : edits_redo(&editor->edits))
        editor_follow(editor);
    else
        outcome_say(outcome, undoes ? SAY_NOTHING_TO_UNDO : SAY_NOTHING_TO_REDO);
    if (mode == MODE_PULL && editor->level_id == level_id && editor->fault.phrase == SAY_NOTHING) {
        editor_set_mode(editor, MODE_PULL);
        editor->cursor = editor_place(editor, editor->level->player);
    }
}

static bool file_command(Editor *editor, Command command, Outcome *outcome)
{
    const SessionContext *context = editor->session.context;
    if (command == COMMAND_SAVE) {
        editor_save(&editor->source, &editor->edits, context, outcome);
    } else if (command == COMMAND_SAVE_TO_PACK) {
        editor_save_to_pack(&editor->source, &editor->edits, context, outcome);
    } else if (command == COMMAND_READ_AGAIN) {
        editor_set_mode(editor, MODE_DRAW);
        editor_source_read_again(&editor->source, &editor->edits, outcome);
        editor_follow(editor);
    } else {
        return false;
    }
    editor->all_kept = false;
    session_save(&editor->session, outcome);
    return true;
}

static bool save(Session *session, Outcome *outcome)
{
    (void)outcome;
    Editor *editor = editor_of(session);
    if (!editor->all_kept)
        editor->all_kept =
            editor_source_keep_unsaved(&editor->source, &editor->edits, session->context->store);
    return editor->all_kept;
}

static bool may_leave(Session *session, Outcome *outcome)
{
    Editor *editor = editor_of(session);
    if (save(session, outcome) || editor->warned_of_leaving)
        return true;
    editor->warned_of_leaving = outcome->wants_second_press = true;
    outcome_say(outcome, SAY_EDIT_WOULD_DISCARD);
    return false;
}

static bool run_command(Editor *editor, Command command, Outcome *outcome)
{
    const bool leaves =
        command == COMMAND_QUIT || command == COMMAND_LEAVE_EDITOR || command == COMMAND_BROWSE;
    editor->warned_of_leaving &= leaves;
    if (leaves && !may_leave(&editor->session, outcome))
        return true;
    if (setting_command(editor, command, outcome) || trials_command(editor, command, outcome))
        return true;
    if (command == COMMAND_UNDO || command == COMMAND_REDO) {
        undo_or_redo(editor, command == COMMAND_UNDO, outcome);
    } else if (command == COMMAND_CANCEL) {
        checks_want_hardest(&editor->checks, false);
        editor_set_mode(editor, MODE_DRAW);
    } else if (command == COMMAND_BROWSE) {
        editor_source_choose_for_play(&editor->source, &editor->edits, editor->library);
        outcome->choice = CHOICE_BROWSE_LEVELS;
    } else if (command == COMMAND_LEAVE_EDITOR ||
               (command == COMMAND_QUIT && editor->came_from_play)) {
        editor_source_choose_for_play(&editor->source, &editor->edits, editor->library);
        outcome->choice = CHOICE_LEVEL;
    } else {
        return drawing_command(editor, command, outcome) ||
               arranging_command(editor, command, outcome) ||
               file_command(editor, command, outcome);
    }
    return true;
}

/* All that one stroke draws is one step of undo. */
static void use_mouse(Editor *editor, const Action *action, Outcome *outcome)
{
    if (action->kind == ACTION_PRESS || action->kind == ACTION_RIGHT_CLICK) {
        edits_begin(&editor->edits);
        if (editor->mode == MODE_OFFER)
            editor_set_mode(editor, MODE_DRAW);
    }
    if (editor->mode == MODE_TEST || editor->mode == MODE_PULL)
        trials_mouse(editor, action, outcome);
    else
        drawing_mouse(editor, action->kind, action->place, outcome);
}

/* All that is typed into the details at one go is one step of undo. */
static void describe(Editor *editor, const char *text)
{
    Edits *edits = &editor->edits;
    EditedLevel level = *editor_current(editor);
    Text clean[3] = {0};
    const char *notes = text;
    for (size_t i = 0; i < 2; i++) {
        unicode_set_label(&clean[i], notes, scan_line_length(notes));
        notes = scan_next_line(notes);
    }
    if (notes[strspn(notes, " \n")])
        unicode_add_lines(&clean[2], notes);
    level.text.title = edits_keep(edits, text_string(&clean[0]));
    level.text.author = edits_keep(edits, text_string(&clean[1]));
    level.text.notes = edits_keep(edits, text_string(&clean[2]));
    for (size_t i = 0; i < COUNT_OF(clean); i++)
        text_free(&clean[i]);
    if (revision_same_text(&level.text, &editor_current(editor)->text))
        return;
    edits_replace(edits, edits->current, level);
    editor->all_kept = false;
    session_changed(&editor->session);
}

static void name_collection(Editor *editor, const char *title, Outcome *outcome)
{
    if (!editor->source.file.path) {
        outcome_say(outcome, SAY_EDIT_NO_FILE_TO_TITLE);
        return;
    }
    edits_begin(&editor->edits);
    edits_set_title(&editor->edits, title);
    editor->all_kept = false;
    session_changed(&editor->session);
    outcome_say(outcome, SAY_EDIT_TITLED(title));
}

static bool act(Session *session, const Action *action, Outcome *outcome)
{
    Editor *editor = editor_of(session);
    if (action_is_mouse(action)) {
        use_mouse(editor, action, outcome);
    } else if (action->kind == ACTION_DESCRIBE) {
        describe(editor, action->text);
    } else if (action->kind == ACTION_NAME) {
        name_collection(editor, action->text, outcome);
    } else if (action->kind == ACTION_CHOOSE) {
        drawing_take_piece(editor, action->command);
        if (editor->mode != MODE_LINE && editor->mode != MODE_RECTANGLE)
            editor_set_mode(editor, MODE_DRAW);
    } else {
        edits_begin(&editor->edits);
        editor->dragging = false;
        if (action->kind != ACTION_PASTE)
            return action->command != COMMAND_NONE && run_command(editor, action->command, outcome);
        arranging_paste(editor, action->text, action->length, outcome);
    }
    return true;
}

static double tick(Session *session, double now, Outcome *outcome)
{
    (void)now;
    Editor *editor = editor_of(session);
    checks_advance(&editor->checks);
    if (editor->checks.offer.ready) {
        trials_take_offer(editor, outcome);
        checks_advance(&editor->checks);
    }
    if (editor->level)
        session_find_dead_squares(session, editor->level);
    return INFINITY;
}

static bool busy(const Session *session)
{
    return checks_task(&editor_session_read(session)->checks) != TASK_NONE;
}

static void status(const Session *session, Outcome *outcome)
{
    const Edits *edits = &editor_session_read(session)->edits;
    outcome_say(outcome, SAY_EDIT_STATUS(edits->current + 1, edits->count));
}

/* The screen has a line of its own for the verdict. */
static void prompt(const Session *session, Outcome *outcome)
{
    const Editor *editor = editor_session_read(session);
    Message verdict = editor_say_verdict(editor);
    verdict.narrates = true;
    outcome_say(outcome, verdict);
    editor_say_prompt(editor, outcome);
}

/* It is a notice of the store's, since those are still shown when the screen has gone. */
static void warn_of_unsaved_work(const Editor *editor)
{
    Text notice = {0};
    text_format(&notice, "Your changes to %s are not saved, %s.", editor->source.name,
                editor->all_kept ? "but they are kept: edit it again to go on"
                                 : "and could not be kept");
    store_notify(editor->session.context->store, notice.bytes);
    text_free(&notice);
}

static void close_editor(Session *session)
{
    Editor *editor = editor_of(session);
    if (edits_unsaved(&editor->edits))
        warn_of_unsaved_work(editor);
    unsaved_release(session->context->store, &editor->source.slot);
    editor_set_mode(editor, MODE_DRAW);
    checks_close(&editor->checks);
    sketch_free(&editor->sketch);
    sketch_free(&editor->copied);
    level_free(editor->level);
    edits_close(&editor->edits);
    editor_source_close(&editor->source);
    free(editor);
}

Session *editor_session_open(SessionContext *context, Library *library, const EditorSource *source,
                             Outcome *outcome)
{
    static const SessionOps ops = {.scope = SCOPE_EDITOR,
                                   .act = act,
                                   .tick = tick,
                                   .busy = busy,
                                   .status = status,
                                   .prompt = prompt,
                                   .scene = editor_scene,
                                   .save = save,
                                   .may_leave = may_leave,
                                   .close = close_editor};
    Editor *editor = memory_new(1, sizeof *editor);
    session_init(&editor->session, &ops, context);
    editor->library = library;
    editor->came_from_play = !source;
    editor->checks.context = context;
    editor->brush.piece = '#';
    editor->level_id = SIZE_MAX;
    if (source)
        editor->source = *source;
    else
        editor_source_open_current(&editor->source, library, !context->policy->hides_paths);
    editor_source_start(&editor->source, &editor->edits, context->store, outcome);
    editor_follow(editor);
    return &editor->session;
}
