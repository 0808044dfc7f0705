/* Copy and paste. Both use the level's own directions, however the view is turned. */
#include "game/puzzle/clipboard.h"

#include <string.h>

#include "formats/model/board.h"
#include "formats/model/limits.h"
#include "formats/read.h"
#include "game/puzzle/backward.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/levels.h"
#include "rules/reverse.h"

void clipboard_copy_board(const PuzzleSession *play, Outcome *outcome)
{
    Text rows = {0};
    board_format(&rows, play->session.level, play->session.position);
    session_copy(&play->session, SAY_THE_POSITION, rows.bytes, outcome);
    text_free(&rows);
}

void clipboard_copy_moves(const PuzzleSession *play, Outcome *outcome)
{
    const Puzzle *puzzle = &play->open.puzzle;
    Text moves = {0};
    if (!play->open.reverse.level)
        puzzle_moves(puzzle, &moves);
    else if (history_length(play->open.reverse.history) > 0)
        reverse_write(play->open.reverse.history, &moves);
    if (moves.length == 0) {
        outcome_say(outcome, SAY_NO_MOVES_TO_COPY);
    } else {
        text_add_char(&moves, '\n');
        session_copy(&play->session, SAY_THE_MOVES, moves.bytes, outcome);
    }
    text_free(&moves);
}

static bool solves(const Level *level, const Position *from, const char *moves)
{
    Position position;
    position_copy(&position, from, level);
    return move_replay(&position, level, moves) > 0 && position_solved(&position, level);
}

/* Moves are played from here, unless they are a whole solution that only works from the start. */
static void paste_moves(PuzzleSession *play, const char *moves, Outcome *outcome)
{
    Puzzle *puzzle = &play->open.puzzle;
    backward_leave(play);
    Position start;
    position_start(&start, puzzle->level);
    const bool wins = solves(puzzle->level, puzzle_position(puzzle), moves);
    if (!wins && solves(puzzle->level, &start, moves)) {
        outcome_say(outcome, SAY_PASTED_FROM_THE_START);
        forward_jumped(play, puzzle_take_over(puzzle, moves, PROVENANCE_IMPORTED), outcome);
        return;
    }
    const size_t played = forward_play(play, moves, MOVES_PASTED, outcome), length = strlen(moves);
    outcome_say(outcome, wins || played == length ? SAY_PASTED_MOVES(played)
                         : history_cursor(puzzle->history) == MOVES_MAX
                             ? SAY_PASTE_PAST_LIMIT(MOVES_MAX)
                             : SAY_PASTE_STOPPED(played + 1, length));
}

void clipboard_paste(PuzzleSession *play, const char *text, size_t length, Outcome *outcome)
{
    Text moves = {0}, error = {0};
    const char *fault = read_moves(&moves, text, length);
    if (!fault && play->open.puzzle.level) {
        paste_moves(play, text_string(&moves), outcome);
    } else if (fault) {
        const size_t count = library_paste(play->library, text, length, &error);
        outcome_say(outcome, count > 0 ? SAY_PASTED_LEVELS(count)
                                       : SAY_PASTE_UNREADABLE(text_string(&error), fault));
        levels_follow_library(play, outcome);
    }
    text_free(&moves);
    text_free(&error);
}
