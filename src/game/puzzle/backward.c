/* Reverse play: the session's second set of operations. */
#include "game/puzzle/backward.h"

#include <string.h>

#include "game/puzzle/forward.h"
#include "rules/reverse.h"

void backward_free(ReverseGame *reverse)
{
    history_free(reverse->history);
    level_free(reverse->level);
    *reverse = (ReverseGame){0};
}

void backward_leave(PuzzleSession *play)
{
    if (!play->open.reverse.level)
        return;
    puzzle_leave_reverse(&play->open.puzzle);
    forward_show(play);
    backward_free(&play->open.reverse);
}

/* Plays letters until one is refused. Returns how many were played. */
static size_t play_letters(History *history, const char *letters, bool as_one_step)
{
    size_t played = 0;
    for (Move move; letters[played] && reverse_from_letter(letters[played], &move); played++)
        if (!history_play(history, move, as_one_step && played > 0))
            break;
    return played;
}

/* Another program's jump may pass through walls, so only the square where it ends is kept. */
History *backward_history(const Level *level, const SavedReverse *saved)
{
    const char *line = saved->line ? saved->line : "", *close = strchr(line, ']');
    Position start;
    position_start(&start, level);
    History *history = history_new(level, &start, reverse_rules());
    Square square = level->player;
    const char *jump = close ? line + 1 : "";
    for (Move move; square != NO_SQUARE && move_from_letter(*jump, &move); jump++)
        square = level_neighbour(level, square, move);
    Text walk = {0};
    if (square != NO_SQUARE && route_walk(level, &start, BY_PULLING, square, &walk)) {
        const size_t jumped = play_letters(history, text_string(&walk), true);
        const size_t played = play_letters(history, close ? close + 1 : line, false);
        history_seek(history, jumped + (saved->cursor < played ? saved->cursor : played));
    }
    text_free(&walk);
    return history;
}

/* Appends the forward moves that lead to the reverse game's position, if it has met that game. */
static bool find_meeting(const PuzzleSession *play, Text *moves)
{
    const Puzzle *puzzle = &play->open.puzzle;
    const History *forward = puzzle->history;
    const Position *pulled = history_position(play->open.reverse.history);
    for (size_t index = 0; pulled->pushes > 0 && index <= history_length(forward); index++) {
        if (index > 0 && !history_pushed(forward, index - 1))
            continue;
        Position pushed;
        history_read(forward, index, &pushed);
        if (position_solved(&pushed, puzzle->level) ||
            !position_same_crates(&pushed, pulled, puzzle->level))
            continue;
        for (size_t i = moves->length; i < index; i++)
            text_add_char(moves, move_letter(history_move(forward, i), false));
        if (route_walk(puzzle->level, &pushed, BY_PUSHING, pulled->player, moves))
            return true;
    }
    return false;
}

static void join_if_met(PuzzleSession *play, Outcome *outcome)
{
    Puzzle *puzzle = &play->open.puzzle;
    Text solution = {0};
    if (find_meeting(play, &solution)) {
        const History *pulled = play->open.reverse.history;
        reverse_unwind(pulled, history_cursor(pulled), &solution);
        backward_leave(play);
        puzzle_end_reverse(puzzle);
        outcome_say(outcome, SAY_GAMES_JOINED);
        forward_jumped(play, puzzle_jump(puzzle, solution.bytes), outcome);
    }
    text_free(&solution);
}

static void moved(PuzzleSession *play, bool walked, Outcome *outcome)
{
    session_moved(&play->session, walked);
    puzzle_reverse_moved(&play->open.puzzle, play->open.reverse.history);
    if (!walked)
        join_if_met(play, outcome);
}

static bool can_play(const ReverseGame *reverse, char letter)
{
    Position next;
    position_copy(&next, history_position(reverse->history), reverse->level);
    Move move;
    return reverse_from_letter(letter, &move) &&
           move_apply(&next, reverse->level, reverse_rules(), move);
}

static size_t play_moves(PuzzleSession *play, const char *letters, bool as_one_step,
                         Outcome *outcome)
{
    History *history = play->open.reverse.history;
    const uint32_t pulls = history_position(history)->pushes;
    if (can_play(&play->open.reverse, letters[0]))
        puzzle_before_reverse_move(&play->open.puzzle, history);
    const size_t played = play_letters(history, letters, as_one_step);
    const bool walked = history_position(history)->pushes == pulls;
    if (played > 0) {
        outcome->events |= EVENT_STEPPED | (walked ? 0U : EVENT_PUSHED);
        moved(play, walked, outcome);
    }
    return played;
}

static bool step(Session *session, Move direction, Outcome *outcome)
{
    const bool pulls =
        reverse_step_or_pull(session->position, session->level, direction) != direction;
    return play_moves(puzzle_session_of(session), (char[]){move_letter(direction, pulls), '\0'},
                      false, outcome) > 0;
}

static void travel(Session *session, const char *route, Outcome *outcome)
{
    play_moves(puzzle_session_of(session), route, true, outcome);
}

static bool rewind_by(Session *session, Command command, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    if (!forward_travel_for(command)(play->open.reverse.history))
        return false;
    if (command == COMMAND_RESTART)
        outcome_say(outcome, SAY_RESTARTED);
    moved(play, false, outcome);
    return true;
}

static void go_back(Session *session, size_t snapshot, Outcome *outcome)
{
    PuzzleSession *play = puzzle_session_of(session);
    history_seek(play->open.reverse.history, snapshot);
    moved(play, false, outcome);
}

static bool may_ask(Session *session, Question question, Outcome *outcome)
{
    (void)session;
    if (question != QUESTION_HINT && question != QUESTION_SOLUTION)
        return true;
    outcome_say(outcome, SAY_FORWARD_ONLY);
    return false;
}

/* Shows the record's reverse game. Returns false if it meets the forward one, and so has ended. */
static bool enter(PuzzleSession *play, Outcome *outcome)
{
    ReverseGame *reverse = &play->open.reverse;
    reverse->level = reverse_level(play->open.puzzle.level);
    reverse->history = backward_history(reverse->level, &play->open.puzzle.record.reverse);

    reverse->ops = *play->forward_ops;
    reverse->ops.handling = BY_PULLING;
    reverse->ops.step = step;
    reverse->ops.travel = travel;
    reverse->ops.rewind = rewind_by;
    reverse->ops.go_back = go_back;
    reverse->ops.may_ask = may_ask;
    play->session.ops = &reverse->ops;
    puzzle_pause(&play->open.puzzle);
    session_set_board(&play->session,
                      &(SessionBoard){.level = reverse->level,
                                      .position = history_position(reverse->history),
                                      .history = reverse->history,
                                      .puzzle = play->open.puzzle.level,
                                      .play = PLAY_REVERSE,
                                      .solutions = play->open.solutions});
    join_if_met(play, outcome);
    return reverse->level != NULL;
}

void backward_enter(PuzzleSession *play, Outcome *outcome)
{
    if (enter(play, outcome))
        outcome_say(outcome,
                    play->session.context->real_time ? SAY_REVERSE_BEGUN : SAY_REVERSE_BEGUN_TYPED);
}

void backward_enter_snapshot(PuzzleSession *play, const Solution *snapshot, Outcome *outcome)
{
    Text line = {0};
    text_format(&line, "[%s]%s", snapshot->jump, snapshot->moves);
    puzzle_replace_reverse(&play->open.puzzle,
                           &(SavedReverse){line.bytes, snapshot->cursor, PROVENANCE_AIDED});
    text_free(&line);
    backward_enter(play, outcome);
}

void backward_go_to_line(PuzzleSession *play, const Bookmark *line, size_t snapshot,
                         Outcome *outcome)
{
    Bookmark copy = bookmark_copy(line); /* leaving may keep another line in its place */
    const SavedReverse game = record_line_as_reverse(&copy);
    backward_leave(play);
    puzzle_replace_reverse(&play->open.puzzle, &game);
    if (enter(play, outcome)) {
        outcome_say(outcome, snapshot != SIZE_MAX ? message_of(SAY_PLAY_ON)
                             : copy.name          ? SAY_AT_NAMED(copy.name)
                                                  : message_of(SAY_AT_ABANDONED_LINE));
        if (snapshot <= history_length(play->open.reverse.history))
            go_back(&play->session, snapshot, outcome);
    }
    session_changed(&play->session);
    bookmark_free(&copy);
}

static void go_to_next_line(PuzzleSession *play, Outcome *outcome)
{
    puzzle_leave_reverse(&play->open.puzzle);
    const Bookmark *line = puzzle_next_reverse_line(&play->open.puzzle);
    if (line)
        backward_go_to_line(play, line, SIZE_MAX, outcome);
    else
        outcome_say(outcome, SAY_NO_BOOKMARKS);
}

/* Typed letters say for themselves whether they pull. */
static void play_typed(PuzzleSession *play, const char *letters, Outcome *outcome)
{
    size_t played = 0;
    for (; letters[played] && play->open.reverse.level; played++) {
        char letter[] = {letters[played], '\0'};
        orientation_letters(orientation_inverse(session_viewpoint(&play->session).orientation),
                            letter);
        if (play_moves(play, letter, false, outcome) == 0)
            break;
    }
    if (letters[played])
        outcome_say(outcome, SAY_TYPED_MOVES_STOPPED(played));
}

bool backward_act(PuzzleSession *play, const Action *action, Outcome *outcome)
{
    Move way;
    if (action->kind == ACTION_MOVES) {
        play_typed(play, action->text, outcome);
    } else if (command_run(action->command, &way)) {
        const Move direction = viewpoint_move(session_viewpoint(&play->session), way);
        play_moves(play, (char[]){move_letter(direction, false), '\0'}, false, outcome);
    } else if (action->command == COMMAND_REVERSE) {
        backward_leave(play);
        outcome_say(outcome, SAY_REVERSE_ENDED);
    } else if (action->command == COMMAND_TO_BOOKMARK) {
        go_to_next_line(play, outcome);
    } else {
        return false;
    }
    return true;
}
