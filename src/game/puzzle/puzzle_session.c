/* The puzzle session's operations: sending each action to the part that is for it. */
#include "game/puzzle/puzzle_session.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/library/save_pack.h"
#include "game/puzzle/backward.h"
#include "game/puzzle/bookmarking.h"
#include "game/puzzle/clipboard.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/history_rows.h"
#include "game/puzzle/history_view.h"
#include "game/puzzle/improvement.h"
#include "game/puzzle/levels.h"
#include "game/puzzle/playback.h"
#include "game/puzzle/puzzle_scene.h"
#include "game/puzzle/solutions.h"
#include "game/puzzle/transfer.h"
#include "game/puzzle/win_review.h"

static bool step(Session *session, Move move, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    if (open_level_won(&play->open))
        outcome_say(outcome, SAY_WON_ALREADY);
    return forward_play(play, (char[]){move_letter(move, false), '\0'}, MOVES_OWN, outcome) > 0;
}

static void travel(Session *session, const char *route, Outcome *outcome)
{
    forward_play(puzzle_session_of(session), route, MOVES_OWN, outcome);
}

static bool rewind_by(Session *session, Command command, Outcome *outcome)
{
    return forward_rewind(puzzle_session_of(session), command, outcome);
}

static void go_back(Session *session, size_t snapshot, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    puzzle_seek(&play->open.puzzle, snapshot);
    forward_moved(play, false, outcome);
}

/* Hints and solutions count as help. Asking whether the level can be won, and going back, do not.
 */
static bool may_ask(Session *session, Question question, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    if (question != QUESTION_LIVE && open_level_won(&play->open)) {
        outcome_say(outcome, SAY_SOLVED_ALREADY);
        return false;
    }
    if (question != QUESTION_HINT && question != QUESTION_SOLUTION)
        return true;
    return forward_allow_spoiler(play, question == QUESTION_HINT ? COMMAND_HINT : COMMAND_SOLUTION,
                                 0, outcome);
}

static void answered(Session *session, Question question, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    const SolverHelp *help = &session->help;
    const bool plays = question == QUESTION_SOLUTION && help->verdict == VERDICT_SOLVABLE;
    const char *warning = open_level_entry(&play->open).warning;
    if (question == QUESTION_LIVE)
        outcome_say(outcome, help->verdict == VERDICT_SOLVABLE ? SAY_LIVE_SOLVABLE
                             : help->verdict == VERDICT_DEAD   ? SAY_LIVE_DEAD
                                                               : SAY_LIVE_UNKNOWN);
    if (warning)
        outcome_say(outcome, message_flagged(SAY_READ_WITH_WARNING(warning), true,
                                             question == QUESTION_LIVE || plays));
    if ((question != QUESTION_HINT && question != QUESTION_SOLUTION) ||
        help->verdict != VERDICT_SOLVABLE)
        return;
    forward_aid(play);
    if (plays)
        playback_solution(play, text_string(&help->solution), outcome);
}

/* After a win it is that game that gets shortened, and otherwise the player's best. */
static void optimize(PuzzleSession *play, Command command, Outcome *outcome)
{
    const Puzzle *puzzle = &play->open.puzzle;
    Text moves = {0};
    if (open_level_won(&play->open))
        puzzle_moves(puzzle, &moves);
    else if (puzzle->record.overall.by_moves.moves)
        text_add(&moves, puzzle->record.overall.by_moves.moves);
    if (moves.length > 0)
        improvement_ask(play, moves.bytes, command, 0, outcome);
    else
        outcome_say(outcome, SAY_NOTHING_TO_OPTIMIZE);
    text_free(&moves);
}

/* On the screen, a review is seen on the history's timeline. That of a win is first summed up, and
 * then shown a shortcut at a time. */
static void review(PuzzleSession *play, Outcome *outcome)
{
    const bool watches = play->session.context->real_time, won = open_level_won(&play->open);
    Text moves = {0};
    if (won)
        puzzle_moves(&play->open.puzzle, &moves);
    const bool shows = won && watches && win_review_is_of(&play->open.review, moves.bytes) &&
                       play->open.review.shortcuts.count > 0;
    if (shows)
        forward_close_history(play);
    else if (watches)
        history_view_open(play, false, outcome);
    if (won)
        win_review_ask(play, moves.bytes, shows, outcome);
    else
        session_ask(&play->session, QUESTION_REVIEW, outcome);
    text_free(&moves);
}

static void show_history(PuzzleSession *play, bool solutions, Outcome *outcome)
{
    if (play->session.context->real_time) {
        if (solutions)
            backward_leave(play);
        history_view_open(play, solutions, outcome);
    } else if (solutions) {
        solutions_list(play, outcome);
    } else {
        history_rows_say(&play->open, outcome);
    }
}

static void reorient(Session *session, Orientation by, Outcome *outcome)
{
    Orientation *view = &session->context->view;
    *view = orientation_compose(*view, by);
    if (view->quarter_turns > 0)
        outcome_say(outcome, SAY_VIEW_TURNED(view->quarter_turns * 90,
                                             view->mirrored ? SAY_AND_MIRRORED : SAY_NOTHING));
    else
        outcome_say(outcome, view->mirrored ? SAY_VIEW_MIRRORED : SAY_VIEW_UPRIGHT);
}

/* The commands that need a playable level. */
static bool command_on_board(PuzzleSession *play, Command command, Outcome *outcome)
{
    switch (command) {
    case COMMAND_BOOKMARK:
        bookmarking_toggle(play, open_level_game(&play->open), open_level_provenance(&play->open),
                           outcome);
        return true;
    case COMMAND_TO_BOOKMARK:
        forward_go_to_next_bookmark(play, outcome);
        return true;
    case COMMAND_REVERSE:
        backward_enter(play, outcome);
        return true;
    case COMMAND_HISTORY:
    case COMMAND_SOLUTIONS:
        show_history(play, command == COMMAND_SOLUTIONS, outcome);
        return true;
    case COMMAND_REVIEW:
        review(play, outcome);
        return true;
    case COMMAND_REPLAY:
        backward_leave(play);
        solutions_replay_next(play, outcome);
        return true;
    case COMMAND_OPTIMIZE:
    case COMMAND_OPTIMIZE_PUSHES:
        backward_leave(play);
        optimize(play, command, outcome);
        return true;
    case COMMAND_COPY_BOARD:
        clipboard_copy_board(play, outcome);
        return true;
    case COMMAND_COPY_MOVES:
        clipboard_copy_moves(play, outcome);
        return true;
    case COMMAND_TURN:
    case COMMAND_MIRROR:
        reorient(&play->session, (Orientation){command == COMMAND_TURN, command == COMMAND_MIRROR},
                 outcome);
        return true;
    case COMMAND_CANCEL:
        play->open.warned_of = COMMAND_NONE;
        improvement_collect(play, true, outcome);
        win_review_collect(play, true, outcome);
        return false; /* the shared part of the session has things to cancel too */
    default:
        return false;
    }
}

static bool run_command(PuzzleSession *play, Command command, Outcome *outcome)
{
    SessionContext *context = play->session.context;
    /* A finished level moves on at any key that has no other use. Steps are not among those, since
     * one too many is so easily typed. */
    if (open_level_won(&play->open) && (command == COMMAND_NONE || command == COMMAND_CONFIRM))
        command = COMMAND_NEXT;
    switch (command) {
    case COMMAND_NEXT:
    case COMMAND_PREVIOUS:
        levels_turn(play, command == COMMAND_NEXT, outcome);
        return true;
    case COMMAND_NEXT_UNSOLVED:
        levels_next_unsolved(play, outcome);
        return true;
    case COMMAND_BROWSE:
    case COMMAND_EDIT:
        outcome->choice = command == COMMAND_EDIT ? CHOICE_EDITOR : CHOICE_BROWSE_LEVELS;
        return true;
    case COMMAND_KEEP:
        save_pack(play->library, play->library->current, outcome);
        return true;
    case COMMAND_NOTES:
        if (play->open.arrived)
            levels_show_notes(play, outcome);
        return true;
    case COMMAND_LIVE:
        context->live = !context->live;
        outcome_say(outcome, SAY_LIVE_SWITCHED(context->live ? SAY_ON : SAY_OFF));
        return true;
    default:
        return play->open.puzzle.level && command_on_board(play, command, outcome);
    }
}

/* An action that means nothing to the history or to playback ends that, unless it only looks, and
 * is then carried out. Returns whether it has been dealt with. */
static bool offer_to_mode(PuzzleSession *play, const Action *action, Outcome *outcome)
{
    const Command command = action->command;
    const bool unbound = action->kind == ACTION_COMMAND && command == COMMAND_NONE;
    if (play->open.view.preview) {
        if (unbound || history_view_act(play, action, outcome))
            return true;
        if (!action_only_looks(action) && command != COMMAND_REVIEW)
            forward_close_history(play);
    }
    if (play->open.playback.moves) {
        if (unbound || playback_control(play, command, outcome))
            return true;
        const bool seeks = action->kind == ACTION_JUMP && play->open.playback.history;
        if (!action_only_looks(action) && command != COMMAND_REPLAY && !seeks)
            playback_stop(play);
    }
    return play->open.reverse.level && backward_act(play, action, outcome);
}

static bool use_numbered(PuzzleSession *play, Command command, size_t number, Outcome *outcome)
{
    if (command == COMMAND_HISTORY) {
        history_rows_go(play, number - 1, SIZE_MAX, outcome);
        return true;
    }
    if (command != COMMAND_REPLAY && command != COMMAND_COPY_MOVES && command != COMMAND_OPTIMIZE &&
        command != COMMAND_OPTIMIZE_PUSHES && command != COMMAND_DELETE)
        return false;
    backward_leave(play);
    solutions_use(play, command, number, outcome);
    return true;
}

static bool dispatch(PuzzleSession *play, const Action *action, Outcome *outcome)
{
    const OpenLevel *open = &play->open;
    if (offer_to_mode(play, action, outcome))
        return true;
    if (action->kind == ACTION_COMMAND)
        return action->number > 0 && open->puzzle.level
                   ? use_numbered(play, action->command, action->number, outcome)
                   : run_command(play, action->command, outcome);
    if (action->kind == ACTION_PASTE)
        clipboard_paste(play, action->text, action->length, outcome);
    else if (action->kind == ACTION_IMPORT)
        transfer_import(play, action->text, outcome);
    else if (action->kind == ACTION_EXPORT)
        transfer_export(play, action->text, outcome);
    else if (action->kind == ACTION_JUMP && open->puzzle.level)
        history_rows_jump(play, action->number, outcome);
    else if (action->kind == ACTION_NAME && open->puzzle.level)
        bookmarking_name(play, open_level_game(open), open_level_provenance(open), action->text,
                         outcome);
    else
        return false;
    return true;
}

static bool act(Session *session, const Action *action, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    /* The solver's solution is no longer wanted once the player has gone on to something else. */
    if (action->command != COMMAND_SOLUTIONS && action->number == 0)
        solver_help_cancel(&play->open.solver.help);
    return dispatch(play, action, outcome);
}

static double tick(Session *session, double now, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    levels_follow_library(play, outcome);
    if (!session->level)
        return INFINITY;
    if (session->ops->handling == BY_PUSHING)
        session_find_dead_squares(session, session->level);
    solutions_tick(play, outcome);
    improvement_collect(play, false, outcome);
    win_review_collect(play, false, outcome);
    const double due = playback_tick(play, now, outcome);
    if (session->context->live && !session->help.verdict_known && !play->open.playback.moves &&
        !play->open.view.preview && solver_help_question(&session->help) == QUESTION_NONE)
        session_ask(session, QUESTION_LIVE, outcome);
    forward_tell_news(play, outcome);
    return clock_sooner(due, thinking_tick(&play->open.thinking, &session->help, now));
}

static bool in_play(const Session *session)
{
    const OpenLevel *open = &puzzle_session_read(session)->open;
    return !open->playback.moves && !open->view.preview && !open_level_won(open);
}

static bool busy(const Session *session)
{
    const OpenLevel *open = &puzzle_session_read(session)->open;
    return !open->arrived || open->improvement.shortener || open->review.job.busy ||
           solver_help_question(&open->solver.help) != QUESTION_NONE;
}

static void pause_play(Session *session)
{
    OpenLevel *open = &puzzle_session_of(session)->open;
    puzzle_pause(&open->puzzle);
    open->playback.paused = true;
}

static bool save(Session *session, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    const bool saved = !play->open.puzzle.level || puzzle_save(&play->open.puzzle);
    forward_tell_news(play, outcome);
    if (!play->remembered)
        library_remember(play->library);
    play->remembered = true;
    return progress_retry(session->context->progress) && saved;
}

static void close_session(Session *session)
{
    PuzzleSession *play = puzzle_session_of(session);
    levels_leave(play);
    free(play);
}

Session *puzzle_session_open(SessionContext *context, Library *library, Outcome *outcome)
{
    static const SessionOps ops = {
        .scope = SCOPE_PUZZLE,
        .act = act,
        .step = step,
        .travel = travel,
        .rewind = rewind_by,
        .go_back = go_back,
        .may_ask = may_ask,
        .answered = answered,
        .tick = tick,
        .busy = busy,
        .status = puzzle_status,
        .prompt = puzzle_prompt,
        .scene = puzzle_scene,
        .in_play = in_play,
        .pause = pause_play,
        .save = save,
        .close = close_session,
    };
    PuzzleSession *play = memory_new(1, sizeof *play);
    session_init(&play->session, &ops, context);
    play->forward_ops = &ops;
    play->library = library;
    levels_follow_library(play, outcome);
    return &play->session;
}

void puzzle_session_set_redo(Session *session, const char *moves)
{
    History *history = puzzle_session_of(session)->open.puzzle.history;
    for (Move move; move_from_letter(*moves, &move); moves++)
        history_play(history, move, false);
    history_seek(history, 0);
}
