/* The commands of the open history. */
#include "game/puzzle/history_view.h"

#include "game/puzzle/bookmarking.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/history_rows.h"
#include "game/puzzle/playback.h"
#include "game/puzzle/solutions.h"
#include "rules/stride.h"

/* One action's worth of what the history needs. One of `branch` and `solution` is NULL. */
typedef struct {
    PuzzleSession *play;
    HistoryView *view;
    const Branch *branch;
    const ListedSolution *solution;
    size_t number; /* of that solution in the list of solutions */
    Provenance provenance;
    Outcome *outcome;
} Browsing;

static void select_row(PuzzleSession *play, size_t row)
{
    const OpenLevel *open = &play->open;
    HistoryView *view = &play->open.view;
    HistoryRows rows = history_rows_of(open);
    history_free(view->preview);
    *view = (HistoryView){.selected = row < rows.count ? row : rows.count - 1};
    const ListedSolution *solution = history_rows_solution(&rows, view->selected);
    if (solution) {
        view->veiled = !solution->moves || solution->reverse ||
                       (solution->source != FROM_PLAYER &&
                        puzzle_provenance(&open->puzzle) != PROVENANCE_AIDED);
        view->preview = history_of_moves(open->puzzle.level, view->veiled ? "" : solution->moves);
        history_seek(view->preview, 0);
    } else {
        view->preview = game_tree_history(open, history_rows_branch(&rows, view->selected));
    }
    history_rows_free(&rows);
    session_show(&play->session, view->preview);
    play->session.inner_scope = SCOPE_HISTORY;
}

void history_view_open(PuzzleSession *play, bool on_solutions, Outcome *outcome)
{
    if (!play->open.view.preview) {
        session_pause(&play->session, outcome);
        if (play->session.help.reply.question != QUESTION_REVIEW)
            solver_help_cancel(&play->session.help);
    }
    select_row(play, on_solutions ? game_tree_of(&play->open).count : 0);
}

static void seek(const Browsing *at, size_t move)
{
    History *preview = at->view->preview;
    history_seek(preview, move < history_length(preview) ? move : history_length(preview));
    if (at->view->veiled)
        outcome_say(at->outcome, SAY_VEILED);
}

static bool move_cursor(const Browsing *at, Command command)
{
    const History *preview = at->view->preview;
    const size_t cursor = history_cursor(preview);
    const Stride stride = command == COMMAND_LEFT || command == COMMAND_RIGHT ? STRIDE_MOVE
                          : command == COMMAND_RUN_LEFT || command == COMMAND_RUN_RIGHT
                              ? STRIDE_PUSH
                              : STRIDE_TRIP;
    if (command == COMMAND_LEFT || command == COMMAND_RUN_LEFT || command == COMMAND_PREVIOUS_TRIP)
        seek(at, stride_back(preview, cursor, stride));
    else if (command == COMMAND_RIGHT || command == COMMAND_RUN_RIGHT ||
             command == COMMAND_NEXT_TRIP)
        seek(at, stride_on(preview, cursor, stride));
    else if (command == COMMAND_FIRST || command == COMMAND_LAST)
        seek(at, command == COMMAND_FIRST ? 0 : SIZE_MAX);
    else
        return false;
    return true;
}

/* The row with the same line of play stays selected, though a change may have moved it. */
static void reselect(const Browsing *at, int bookmark)
{
    const size_t cursor = history_cursor(at->view->preview);
    const GameTree tree = game_tree_of(&at->play->open);
    size_t row = at->branch ? 0 : tree.count + at->number - 1;
    for (size_t i = 0; at->branch && i < tree.count; i++)
        row = tree.branches[i].bookmark == bookmark ? i : row;
    select_row(at->play, row);
    seek(at, cursor);
}

/* The history stays open while a warning waits for its second press. */
static void go_there(const Browsing *at, Command command)
{
    const size_t row = at->view->selected, cursor = history_cursor(at->view->preview);
    Text moves = {0};
    if (command == COMMAND_REPLAY && at->branch && !at->play->open.reverse.level)
        history_spell(at->view->preview, history_length(at->view->preview), &moves);
    forward_close_history(at->play);
    if (moves.length > 0)
        playback_replay(at->play, moves.bytes, at->provenance,
                        SAY_LINE_CAPTION(game_tree_name(&at->play->open, at->branch)));
    else if (command == COMMAND_CONFIRM || command == COMMAND_REPLAY)
        history_rows_go(at->play, row, cursor, at->outcome);
    else
        solutions_use(at->play, command, at->number, at->outcome);
    if (at->outcome->wants_repeat)
        select_row(at->play, row);
    text_free(&moves);
}

static void copy(const Browsing *at)
{
    const History *preview = at->view->preview;
    const size_t cursor = history_cursor(preview), mark = at->view->mark;
    const bool stretch = at->view->marking && mark != cursor;
    const size_t from = !stretch ? 0 : mark < cursor ? mark : cursor;
    const size_t to = !stretch ? history_length(preview) : mark < cursor ? cursor : mark;
    Text moves = {0};
    for (size_t i = from; i < to; i++)
        text_add_char(&moves, move_letter(move_direction(history_move(preview, i)),
                                          history_pushed(preview, i)));
    text_add_char(&moves, '\n');
    if (from == to)
        outcome_say(at->outcome, SAY_NO_MOVES_TO_COPY);
    else
        session_copy(&at->play->session, stretch ? SAY_THE_STRETCH : SAY_THE_MOVES, moves.bytes,
                     at->outcome);
    text_free(&moves);
    at->view->marking = false;
}

static void delete_row(const Browsing *at)
{
    PuzzleSession *play = at->play;
    const size_t row = at->view->selected;
    if (at->solution) {
        solutions_use(play, COMMAND_DELETE, at->number, at->outcome);
    } else if (at->branch->bookmark == 0) {
        outcome_say(at->outcome, SAY_GAME_NOT_DELETED);
    } else if (forward_confirm_deletion(play, SIZE_MAX - row, at->outcome)) {
        puzzle_drop_bookmark(&play->open.puzzle, at->branch->bookmark);
        session_changed(&play->session);
        outcome_say(at->outcome, SAY_DELETED);
    }
    select_row(play, row);
}

/* Anywhere but at the position that a row stands for, a name is for a new bookmark. */
static void give_name(const Browsing *at, const char *name)
{
    Puzzle *puzzle = &at->play->open.puzzle;
    const History *preview = at->view->preview;
    const int number = at->branch ? at->branch->bookmark : 0;
    if (at->solution && at->solution->source != FROM_PLAYER) {
        outcome_say(at->outcome, SAY_NOT_YOURS_TO_NAME);
        return;
    }
    if (at->solution)
        puzzle_name_solution(puzzle, at->solution->index, name);
    else if (number > RECORD_BOOKMARKS ||
             (number > 0 && history_cursor(preview) == history_length(preview)))
        puzzle_name_bookmark(puzzle, number, name);
    else
        bookmarking_name(at->play, preview, at->provenance, name, at->outcome);
    session_changed(&at->play->session);
    reselect(at, number);
}

/* It shows the position before the losing push, once a review has found that. */
static void show_last_solvable(const Browsing *at)
{
    PuzzleSession *play = at->play;
    const Reply *reply = &play->session.help.reply;
    select_row(play, 0);
    if (reply->question != QUESTION_REVIEW)
        session_ask(&play->session, QUESTION_REVIEW, at->outcome);
    else if (reply->answer.verdict == VERDICT_SOLVABLE)
        outcome_say(at->outcome, SAY_BACK_NOT_NEEDED);
    else
        seek(at, reply->back_to);
}

static bool run_command(const Browsing *at, Command command)
{
    HistoryView *view = at->view;
    const bool whole_solution = at->solution && !view->marking;
    if (command == COMMAND_CONFIRM || command == COMMAND_REPLAY ||
        (at->solution && (command == COMMAND_OPTIMIZE || command == COMMAND_OPTIMIZE_PUSHES)) ||
        (whole_solution && command == COMMAND_COPY_MOVES)) {
        go_there(at, command);
    } else if (command == COMMAND_COPY_MOVES) {
        copy(at);
    } else if (command == COMMAND_MARK || (command == COMMAND_CANCEL && view->marking)) {
        view->marking = !view->marking && !view->veiled;
        view->mark = history_cursor(view->preview);
    } else if (command == COMMAND_DELETE) {
        delete_row(at);
    } else if (command == COMMAND_BOOKMARK) {
        bookmarking_toggle(at->play, view->preview, at->provenance, at->outcome);
        reselect(at, at->branch ? at->branch->bookmark : 0);
    } else if (command == COMMAND_BACK) {
        show_last_solvable(at);
    } else {
        return move_cursor(at, command);
    }
    return true;
}

bool history_view_act(PuzzleSession *play, const Action *action, Outcome *outcome)
{
    HistoryView *view = &play->open.view;
    HistoryRows rows = history_rows_of(&play->open);
    if (view->selected >= rows.count) /* a save has found that another window deleted it */
        select_row(play, 0);
    Browsing at = {play, view, history_rows_branch(&rows, view->selected),
                   history_rows_solution(&rows, view->selected), .outcome = outcome};
    at.number = at.solution ? view->selected - rows.tree.count + 1 : 0;
    at.provenance =
        at.solution ? at.solution->provenance : game_tree_provenance(&play->open, at.branch);
    bool used = true;
    if (action->kind == ACTION_SELECT)
        select_row(play, action->number - 1);
    else if (action->kind == ACTION_JUMP)
        seek(&at, action->number);
    else if (action->kind == ACTION_NAME)
        give_name(&at, action->text);
    else
        used = action->kind == ACTION_COMMAND && action->number == 0 &&
               run_command(&at, action->command);
    history_rows_free(&rows);
    return used;
}
