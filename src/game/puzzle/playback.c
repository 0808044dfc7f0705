/* Playback: its pace, and the commands that control it. */
#include "game/puzzle/playback.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/puzzle/forward.h"

static const int moves_a_second[] = {1, 2, 4, 8, 15, 30, 60, 250, 1000};
enum { USUAL_SPEED = 3 };

/* Playback that has been held up for more seconds than this does not rush to catch up. */
static const double most_lag = 0.1;

static int rate(const PuzzleSession *play)
{
    return moves_a_second[USUAL_SPEED + play->speed];
}

void playback_stop(PuzzleSession *play)
{
    Playback *playback = &play->open.playback;
    if (playback->history)
        session_show(&play->session, play->open.puzzle.history);
    free(playback->moves);
    messages_free(&playback->caption);
    history_free(playback->history);
    *playback = (Playback){0};
}

static Playback *start(PuzzleSession *play, const char *moves, Message caption)
{
    const Playback started = {.moves = memory_copy_string(moves),
                              .length = strlen(moves),
                              .paused = !play->session.context->real_time,
                              .due = clock_seconds() + 1.0 / rate(play)};
    playback_stop(play);
    forward_close_history(play);
    solver_help_cancel(&play->session.help);
    play->open.warned_of = COMMAND_NONE;
    play->open.playback = started;
    messages_add(&play->open.playback.caption, caption);
    return &play->open.playback;
}

static void step_forward(PuzzleSession *play, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    Move move;
    if (playback->played == playback->length ||
        !move_from_letter(playback->moves[playback->played], &move))
        return;
    playback->played++;
    if (playback->history)
        history_seek(playback->history, playback->played);
    else
        forward_play(play, (char[]){move_letter(move, false), '\0'}, MOVES_SOLVER, outcome);
}

static void step_back(PuzzleSession *play, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    if (playback->played == 0)
        return;
    playback->played--;
    if (playback->history)
        history_undo(playback->history);
    else
        forward_rewind(play, COMMAND_UNDO, outcome);
}

static void finish_if_over(PuzzleSession *play)
{
    const Playback *playback = &play->open.playback;
    if (!playback->history && playback->played == playback->length)
        playback_stop(play);
}

void playback_solution(PuzzleSession *play, const char *moves, Outcome *outcome)
{
    const Playback *playback = start(play, moves, message_of(SAY_SOLUTION_CAPTION));
    if (play->session.context->real_time)
        return;
    Text seen = {0};
    text_add(&seen, playback->moves);
    orientation_letters(session_viewpoint(&play->session).orientation, seen.bytes);
    outcome_say(outcome, SAY_SOLUTION_SPELLED(seen.bytes));
    text_free(&seen);
    while (playback->played < playback->length)
        step_forward(play, outcome);
    playback_stop(play);
}

void playback_replay(PuzzleSession *play, const char *moves, Provenance provenance, Message caption)
{
    const Level *level = play->open.puzzle.level;
    Playback *playback = start(play, moves, caption);
    playback->history = history_of_moves(level, playback->moves);
    playback->provenance = provenance;
    playback->length = history_length(playback->history);
    history_seek(playback->history, 0);
    session_show(&play->session, playback->history);
}

void playback_seek(PuzzleSession *play, size_t moves)
{
    Playback *playback = &play->open.playback;
    playback->played = moves < playback->length ? moves : playback->length;
    history_seek(playback->history, playback->played);
}

/* Goes one move, or as far as the next change in the number of pushes, and pauses there. */
static void step(PuzzleSession *play, bool forward, bool whole_push, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    const Position *position = play->session.position;
    const uint32_t pushes = position->pushes;
    playback->paused = true;
    do
        (forward ? step_forward : step_back)(play, outcome);
    while (whole_push && position->pushes == pushes &&
           playback->played != (forward ? playback->length : 0));
}

static void take_over(PuzzleSession *play, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    playback->moves[playback->played] = '\0';
    if (playback->history) {
        outcome_say(outcome, SAY_PLAY_ON);
        forward_jumped(play,
                       puzzle_take_over(&play->open.puzzle, playback->moves, playback->provenance),
                       outcome);
    }
    playback_stop(play);
}

/* A replay that has ended starts again. For a player who cannot watch, this goes on by a push. */
static void toggle_pause(PuzzleSession *play, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    if (playback->history && playback->played == playback->length) {
        playback_seek(play, 0);
        playback->paused = !play->session.context->real_time;
    } else if (play->session.context->real_time) {
        playback->paused = !playback->paused;
    } else {
        step(play, true, true, outcome);
    }
}

bool playback_control(PuzzleSession *play, Command command, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    switch (command) {
    case COMMAND_RIGHT:
    case COMMAND_REDO:
    case COMMAND_RUN_RIGHT:
    case COMMAND_REDO_PUSH:
        step(play, true, command == COMMAND_RUN_RIGHT || command == COMMAND_REDO_PUSH, outcome);
        break;
    case COMMAND_LEFT:
    case COMMAND_UNDO:
    case COMMAND_RUN_LEFT:
    case COMMAND_UNDO_PUSH:
        step(play, false, command == COMMAND_RUN_LEFT || command == COMMAND_UNDO_PUSH, outcome);
        break;
    case COMMAND_UP:
    case COMMAND_FASTER:
        play->speed += USUAL_SPEED + play->speed + 1 < (int)COUNT_OF(moves_a_second);
        playback->due = clock_sooner(playback->due, clock_seconds() + 1.0 / rate(play));
        break;
    case COMMAND_DOWN:
    case COMMAND_SLOWER:
        play->speed -= USUAL_SPEED + play->speed > 0;
        break;
    case COMMAND_CONFIRM:
        toggle_pause(play, outcome);
        break;
    case COMMAND_GO:
        take_over(play, outcome);
        break;
    case COMMAND_CANCEL:
        playback_stop(play);
        break;
    default:
        return false;
    }
    finish_if_over(play);
    return true;
}

double playback_tick(PuzzleSession *play, double now, Outcome *outcome)
{
    Playback *playback = &play->open.playback;
    if (!playback->moves)
        return INFINITY;
    if (playback->due < now - most_lag)
        playback->due = now;
    for (; !playback->paused && playback->due <= now; playback->due += 1.0 / rate(play))
        step_forward(play, outcome);
    playback->paused |= playback->played == playback->length;
    finish_if_over(play);
    return playback->moves && !playback->paused ? playback->due : (double)INFINITY;
}

void playback_describe(const PuzzleSession *play, Outcome *outcome)
{
    const Playback *playback = &play->open.playback;
    const Phrase state = playback->played == playback->length ? SAY_PLAYBACK_ENDED
                         : playback->paused                   ? SAY_PLAYBACK_PAUSED
                                                              : SAY_NOTHING;
    outcome_say(outcome, playback->caption.items[0]);
    outcome_say(outcome,
                message_continuing(play->session.context->real_time
                                       ? SAY_PLAYBACK_PACE(playback->length, rate(play), state)
                                       : SAY_PLAYBACK_BY_COMMAND(playback->length)));
}
