/* Changing the game in progress, and saying so. */
#include "game/puzzle/forward.h"

#include "base/memory.h"
#include "rules/stride.h"

void forward_show(PuzzleSession *play)
{
    const Puzzle *puzzle = &play->open.puzzle;
    play->session.ops = play->forward_ops;
    session_set_board(&play->session, &(SessionBoard){.level = puzzle->level,
                                                      .position = puzzle_position(puzzle),
                                                      .history = puzzle->history,
                                                      .play = PLAY_FORWARD,
                                                      .solutions = play->open.solutions});
}

static void report_win(const PuzzleSession *play, Outcome *outcome)
{
    const Puzzle *puzzle = &play->open.puzzle;
    const Policy *policy = play->session.context->policy;
    outcome->events |= EVENT_SOLVED;
    Text moves = {0};
    puzzle_moves(puzzle, &moves);
    known_solutions_add(play->open.solutions, NULL, text_string(&moves), POLISH_NONE);
    if (policy->level_solved && puzzle->finish.provenance == PROVENANCE_UNAIDED)
        policy->level_solved(policy->context, puzzle->level, text_string(&moves));
    text_free(&moves);
}

void forward_moved(PuzzleSession *play, bool walked, Outcome *outcome)
{
    session_moved(&play->session, walked);
    play->open.warned_of = COMMAND_NONE;
    if (puzzle_solved(&play->open.puzzle))
        report_win(play, outcome);
}

size_t forward_play(PuzzleSession *play, const char *moves, Origin origin, Outcome *outcome)
{
    Puzzle *puzzle = &play->open.puzzle;
    const uint32_t pushes = puzzle_position(puzzle)->pushes;
    const size_t played = puzzle_play(puzzle, moves, origin);
    if (played == 0)
        return 0;
    const bool walked = puzzle_position(puzzle)->pushes == pushes;
    puzzle->untimed |= !play->session.context->real_time;
    outcome->events |= EVENT_STEPPED | (walked ? 0U : EVENT_PUSHED);
    forward_moved(play, walked, outcome);
    return played;
}

HistoryTravel *forward_travel_for(Command command)
{
    switch (command) {
    case COMMAND_UNDO_PUSH:
        return history_undo_push;
    case COMMAND_REDO:
        return history_redo;
    case COMMAND_REDO_PUSH:
        return stride_redo_push;
    case COMMAND_RESTART:
        return history_restart;
    default:
        return history_undo;
    }
}

bool forward_rewind(PuzzleSession *play, Command command, Outcome *outcome)
{
    if (!puzzle_travel(&play->open.puzzle, forward_travel_for(command)))
        return false;
    forward_moved(play, false, outcome);
    if (command == COMMAND_RESTART)
        outcome_say(outcome, SAY_RESTARTED);
    return true;
}

void forward_jumped(PuzzleSession *play, int left, Outcome *outcome)
{
    forward_moved(play, false, outcome);
    if (left > 0 && left <= RECORD_BOOKMARKS)
        outcome_say(outcome, SAY_LEFT_AS_BOOKMARK(left));
}

void forward_go_to_bookmark(PuzzleSession *play, int number, size_t cursor, Outcome *outcome)
{
    static const Phrase arrivals[] = {[BOOKMARK_ABANDONED] = SAY_AT_ABANDONED_LINE,
                                      [BOOKMARK_OTHER_GAME] = SAY_AT_OTHER_GAME,
                                      [BOOKMARK_OVERFLOW] = SAY_AT_OTHER_BOOKMARK,
                                      [BOOKMARK_IMPORTED] = SAY_AT_IMPORTED_GAME};
    Puzzle *puzzle = &play->open.puzzle;
    const Bookmark *bookmark = puzzle_bookmark(puzzle, number);
    if (cursor != SIZE_MAX && cursor != bookmark->cursor)
        outcome_say(outcome, SAY_PLAY_ON);
    else if (bookmark->kind == BOOKMARK_SET)
        outcome_say(outcome, SAY_AT_BOOKMARK(
                                 number, message_if(bookmark->name, SAY_TITLED(bookmark->name))));
    else
        outcome_say(outcome, arrivals[bookmark->kind]);
    forward_jumped(play, puzzle_go_to_bookmark(puzzle, number, cursor), outcome);
}

void forward_go_to_next_bookmark(PuzzleSession *play, Outcome *outcome)
{
    const Puzzle *puzzle = &play->open.puzzle;
    const int number = puzzle_next_bookmark(puzzle);
    if (number == 0)
        outcome_say(outcome, SAY_NO_BOOKMARKS);
    else
        forward_go_to_bookmark(play, number, SIZE_MAX, outcome);
}

bool forward_allow_spoiler(PuzzleSession *play, Command command, size_t number, Outcome *outcome)
{
    OpenLevel *open = &play->open;
    if (puzzle_provenance(&open->puzzle) == PROVENANCE_AIDED ||
        (open->warned_of == command && open->warned_number == number))
        return true;
    open->warned_of = command;
    open->warned_number = number;
    outcome->wants_repeat = true;
    outcome_say(outcome,
                number > 0
                    ? message_of(SAY_SPOILER_IN_LIST)
                    : SAY_SPOILER(command, command == COMMAND_HINT ? SAY_A_HINT : SAY_A_SOLUTION));
    return false;
}

bool forward_confirm_deletion(PuzzleSession *play, size_t number, Outcome *outcome)
{
    OpenLevel *open = &play->open;
    const bool confirmed = open->warned_of == COMMAND_DELETE && open->warned_number == number;
    open->warned_of = confirmed ? COMMAND_NONE : COMMAND_DELETE;
    open->warned_number = number;
    outcome->wants_second_press = !confirmed;
    if (!confirmed)
        outcome_say(outcome, SAY_DELETE_ASKED);
    return confirmed;
}

void forward_aid(PuzzleSession *play)
{
    puzzle_aid(&play->open.puzzle);
    session_changed(&play->session);
}

void forward_tell_news(PuzzleSession *play, Outcome *outcome)
{
    static const struct {
        RecordNews news;
        Phrase phrase;
    } items[] = {
        {NEWS_LINE_KEPT, SAY_LINE_KEPT},
        {NEWS_OTHER_GAME_KEPT, SAY_OTHER_GAME_KEPT},
        {NEWS_BOOKMARKS_MERGED, SAY_BOOKMARKS_MERGED},
        {NEWS_BOOKMARKS_OVERFLOWED, SAY_BOOKMARKS_OVERFLOWED},
        {NEWS_LINE_DROPPED, SAY_LINE_DROPPED},
        {NEWS_OTHER_REVERSE_KEPT, SAY_OTHER_REVERSE_KEPT},
    };
    if (!play->open.puzzle.level)
        return;
    const RecordNews news = puzzle_take_news(&play->open.puzzle);
    for (size_t i = 0; i < COUNT_OF(items); i++)
        if (news & items[i].news)
            outcome_say(outcome, items[i].phrase);
}

void forward_close_history(PuzzleSession *play)
{
    HistoryView *view = &play->open.view;
    if (!view->preview)
        return;
    history_free(view->preview);
    *view = (HistoryView){0};
    session_show(&play->session, open_level_game(&play->open));
    play->session.inner_scope = 0;
}
