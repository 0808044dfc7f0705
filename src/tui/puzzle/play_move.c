/* The puzzle screen's commands that change the position: steps, undo and bookmarks. */
#include <string.h>

#include "game/session/route.h"
#include "tui/puzzle/play_state.h"

void play_moved(Sitting *sitting, Ui *ui, bool walked)
{
    if (walked)
        counsel_walked(&sitting->counsel);
    else
        counsel_clear(&sitting->counsel);
    sitting->verdict_known &= walked;
    sitting->warned = sitting->finish_hidden = false;
    ui_changed(ui);
}

void play_moves(Sitting *sitting, Ui *ui, const char *moves, Origin origin)
{
    const Position *position = puzzle_position(&sitting->puzzle);
    const uint32_t pushes = position->pushes;
    if (puzzle_play(&sitting->puzzle, moves, origin) > 0)
        play_moved(sitting, ui, position->pushes == pushes);
}

void play_jump(Sitting *sitting, Ui *ui, const char *moves, const char *arrival)
{
    const int kept = puzzle_jump(&sitting->puzzle, moves);
    play_moved(sitting, ui, false);
    if (kept)
        ui_say(ui, TONE_PLAIN, "%s The position you left is bookmark %d.", arrival, kept);
    else
        ui_say(ui, TONE_PLAIN, "%s", arrival);
}

static bool travel(Sitting *sitting, Ui *ui, bool (*through)(History *), const char *refusal)
{
    const bool moved = puzzle_travel(&sitting->puzzle, through);
    if (moved)
        play_moved(sitting, ui, false);
    else
        ui_say(ui, TONE_PLAIN, "%s", refusal);
    return moved;
}

static void follow_hint(Sitting *sitting, Ui *ui)
{
    const Hint *hint = &sitting->counsel.hint;
    Text moves = {0};
    route_push(sitting->puzzle.level, puzzle_position(&sitting->puzzle), hint->crate,
               hint->direction, &moves);
    play_moves(sitting, ui, text_string(&moves), MOVES_OWN);
    text_free(&moves);
}

static void toggle_bookmark(Puzzle *puzzle, Ui *ui)
{
    int number = puzzle_bookmark_here(puzzle);
    if (number) {
        puzzle_drop_bookmark(puzzle, number);
        ui_say(ui, TONE_PLAIN, "Bookmark %d is dropped.", number);
    } else if (history_cursor(puzzle->history) == 0) {
        ui_say(ui, TONE_PLAIN, "The start needs no bookmark: %s comes back here.",
               ui_key(ui, COMMAND_RESTART).text);
    } else if ((number = puzzle_add_bookmark(puzzle))) {
        ui_say(ui, TONE_PLAIN, "Bookmark %d is set. %s comes back here.", number,
               ui_key(ui, COMMAND_TO_BOOKMARK).text);
    } else {
        ui_say(ui, TONE_PLAIN, "All %d bookmarks are in use. Go to one with %s, and %s drops it.",
               RECORD_BOOKMARKS, ui_key(ui, COMMAND_TO_BOOKMARK).text,
               ui_key(ui, COMMAND_BOOKMARK).text);
    }
    ui_changed(ui);
}

static void go_to_bookmark(Sitting *sitting, Ui *ui)
{
    const Puzzle *puzzle = &sitting->puzzle;
    const int number = puzzle_bookmark_before(puzzle, puzzle_bookmark_here(puzzle));
    char arrival[32];
    snprintf(arrival, sizeof arrival, "At bookmark %d.", number);
    if (number)
        play_jump(sitting, ui, puzzle->record.bookmarks[number - 1], arrival);
    else
        ui_say(ui, TONE_PLAIN, "There are no bookmarks. %s sets one.",
               ui_key(ui, COMMAND_BOOKMARK).text);
}

bool play_move(Sitting *sitting, Ui *ui, Command command)
{
    Move direction;
    if (command_step(command, &direction)) {
        play_moves(sitting, ui, (char[]){move_letter(direction, false), '\0'}, MOVES_OWN);
    } else if (command_run(command, &direction)) {
        if (puzzle_run(&sitting->puzzle, direction))
            play_moved(sitting, ui, true);
    } else if (command == COMMAND_UNDO) {
        travel(sitting, ui, history_undo, "There is nothing to undo.");
    } else if (command == COMMAND_UNDO_PUSH) {
        travel(sitting, ui, history_undo_push, "There is nothing to undo.");
    } else if (command == COMMAND_REDO) {
        travel(sitting, ui, history_redo, "There is nothing to redo.");
    } else if (command == COMMAND_RESTART) {
        if (travel(sitting, ui, history_restart, "This is the start."))
            ui_say(ui, TONE_PLAIN, "Restarted. %s takes that back.", ui_key(ui, COMMAND_UNDO).text);
    } else if (command == COMMAND_CONFIRM && sitting->counsel.hinting) {
        follow_hint(sitting, ui);
    } else if (command == COMMAND_BOOKMARK) {
        toggle_bookmark(&sitting->puzzle, ui);
    } else if (command == COMMAND_TO_BOOKMARK) {
        go_to_bookmark(sitting, ui);
    } else {
        return false;
    }
    return true;
}
