/* Watching moves: the solver's, played into the game, or a replay that leaves the game alone. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "tui/puzzle/play_state.h"

static const int moves_a_second[] = {1, 2, 4, 8, 15, 30, 60, 250, 1000};
enum { USUAL_SPEED = 3 };

/* Playback that has been held up by more than this does not rush to catch up. */
static const double most_lag = 0.1;

static int rate(const Play *play)
{
    return moves_a_second[USUAL_SPEED + play->speed];
}

void play_watch_stop(Playback *playback)
{
    free(playback->moves);
    history_free(playback->history);
    text_free(&playback->caption);
    *playback = (Playback){0};
}

static Playback *start(Play *play, const char *moves)
{
    Playback *playback = &play->sitting.playback;
    play_watch_stop(playback);
    playback->moves = memory_copy_string(moves);
    playback->length = strlen(moves);
    playback->due = clock_seconds() + 1.0 / rate(play);
    play->sitting.warned = false;
    pointer_let_go(&play->sitting.pointer);
    return playback;
}

void play_watch_solution(Play *play, const char *moves)
{
    text_add(&start(play, moves)->caption, "Solution");
}

/* One of the things that can be replayed. */
typedef struct {
    const char *title, *moves;
    bool own;
} Choice;

/* The player's own best come first, then what came with the level. The caller frees the list. */
static Choice *list_choices(const Sitting *sitting, size_t *count)
{
    const Record *record = &sitting->puzzle.record;
    const Choice own[] = {
        {"your best by moves", record->overall.by_moves.moves, true},
        {"your best by pushes", record->overall.by_pushes.moves, true},
        {"your best unaided by moves", record->unaided.by_moves.moves, true},
        {"your best unaided by pushes", record->unaided.by_pushes.moves, true},
    };
    const Collection *collection = sitting->shelf->collection;
    const size_t imported = collection_entry(collection, sitting->index).solution_count;
    Choice *choices = memory_new(COUNT_OF(own) + imported, sizeof *choices);
    *count = 0;
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        bool wanted = own[i].moves != NULL;
        for (size_t earlier = 0; wanted && earlier < *count; earlier++)
            wanted = strcmp(choices[earlier].moves, own[i].moves) != 0;
        if (wanted)
            choices[(*count)++] = own[i];
    }
    for (size_t i = 0; i < imported; i++) {
        const Solution solution = collection_solution(collection, sitting->index, i);
        const char *kind = solution.saved_game ? "a saved game" : "the level's solution";
        if (!solution.fault && *solution.moves)
            choices[(*count)++] =
                (Choice){*solution.title ? solution.title : kind, solution.moves, false};
    }
    return choices;
}

static void start_replay(Play *play, const Choice *choice, size_t number, size_t count)
{
    const Level *level = play->sitting.puzzle.level;
    Playback *playback = start(play, choice->moves);
    Position position;
    position_start(&position, level);
    playback->history = history_new(level, &position, plain_rules());
    playback->choice = number;
    playback->choices = count;
    playback->length = move_replay(&position, level, playback->moves);
    text_format(&playback->caption, "Replay %zu of %zu: %s%s", number + 1, count, choice->title,
                position_solved(&position, level) ? "" : " (unfinished)");
}

void play_watch_replay(Play *play, Ui *ui, size_t choice)
{
    Sitting *sitting = &play->sitting;
    size_t count;
    Choice *choices = list_choices(sitting, &count);
    choice = count > 0 ? choice % count : 0;
    if (count == 0) {
        ui_say(ui, TONE_PLAIN, "There is no solution to replay yet. %s asks the solver for one.",
               ui_key(ui, COMMAND_SOLUTION).text);
    } else if (choices[choice].own || play_allow_spoiler(sitting, ui, COMMAND_REPLAY)) {
        if (!choices[choice].own)
            puzzle_aid(&sitting->puzzle);
        ui_changed(ui);
        counsel_clear(&sitting->counsel);
        start_replay(play, &choices[choice], choice, count);
    } else {
        sitting->playback.paused = true;
    }
    free(choices);
}

static void step_forward(Sitting *sitting, Ui *ui)
{
    Playback *playback = &sitting->playback;
    Move move;
    if (playback->played == playback->length ||
        !move_from_letter(playback->moves[playback->played], &move))
        return;
    playback->played++;
    if (playback->history)
        history_play(playback->history, move, false);
    else
        play_moves(sitting, ui, (char[]){move_letter(move, false), '\0'}, MOVES_GIVEN);
}

static void step_back(Sitting *sitting, Ui *ui)
{
    Playback *playback = &sitting->playback;
    if (playback->played == 0)
        return;
    playback->played--;
    if (playback->history)
        history_undo(playback->history);
    else if (puzzle_travel(&sitting->puzzle, history_undo))
        play_moved(sitting, ui, false);
}

/* Goes a move, or as far as the next change in the number of pushes, and pauses there. */
static void step(Sitting *sitting, Ui *ui, bool forward, bool whole_push)
{
    Playback *playback = &sitting->playback;
    const Position *position = play_shown_position(sitting);
    const uint32_t pushes = position->pushes;
    playback->paused = true;
    do
        (forward ? step_forward : step_back)(sitting, ui);
    while (whole_push && position->pushes == pushes &&
           playback->played != (forward ? playback->length : 0));
}

static void take_over(Sitting *sitting, Ui *ui)
{
    Playback *playback = &sitting->playback;
    playback->moves[playback->played] = '\0';
    if (playback->history)
        play_jump(sitting, ui, playback->moves, "Play on from here.");
    play_watch_stop(playback);
}

static void finish_if_over(Play *play)
{
    Playback *playback = &play->sitting.playback;
    if (!playback->history && playback->played == playback->length)
        play_watch_stop(playback);
}

static bool control(Play *play, Ui *ui, Command command)
{
    Sitting *sitting = &play->sitting;
    Playback *playback = &sitting->playback;
    switch (command) {
    case COMMAND_RIGHT:
    case COMMAND_REDO:
    case COMMAND_RUN_RIGHT:
        step(sitting, ui, true, command == COMMAND_RUN_RIGHT);
        return true;
    case COMMAND_LEFT:
    case COMMAND_UNDO:
    case COMMAND_RUN_LEFT:
    case COMMAND_UNDO_PUSH:
        step(sitting, ui, false, command == COMMAND_RUN_LEFT || command == COMMAND_UNDO_PUSH);
        return true;
    case COMMAND_UP:
    case COMMAND_FASTER:
        play->speed += USUAL_SPEED + play->speed + 1 < (int)COUNT_OF(moves_a_second);
        playback->due = ui_sooner(playback->due, clock_seconds() + 1.0 / rate(play));
        return true;
    case COMMAND_DOWN:
    case COMMAND_SLOWER:
        play->speed -= USUAL_SPEED + play->speed > 0;
        return true;
    case COMMAND_CONFIRM:
        if (playback->history && playback->played == playback->length)
            play_watch_replay(play, ui, playback->choice);
        else
            playback->paused = !playback->paused;
        return true;
    case COMMAND_REPLAY:
        play_watch_replay(play, ui, playback->history ? playback->choice + 1 : 0);
        return true;
    case COMMAND_GO:
        take_over(sitting, ui);
        return true;
    case COMMAND_CANCEL:
        play_watch_stop(playback);
        return true;
    default:
        return false;
    }
}

bool play_watch_input(Play *play, Ui *ui, const Input *input, Command command)
{
    Playback *playback = &play->sitting.playback;
    if (!playback->moves)
        return false;
    if (control(play, ui, command)) {
        finish_if_over(play);
        return true;
    }
    if (command == COMMAND_NONE && input->kind != INPUT_PASTE)
        return true;
    /* A command for the game itself ends the show, and is then obeyed. */
    if (command != COMMAND_HELP && command != COMMAND_THEME && command != COMMAND_SQUARES &&
        command != COMMAND_REDRAW)
        play_watch_stop(playback);
    return false;
}

double play_watch_tick(Play *play, Ui *ui, double now)
{
    Playback *playback = &play->sitting.playback;
    if (!playback->moves)
        return INFINITY;
    if (playback->due < now - most_lag)
        playback->due = now;
    for (; !playback->paused && playback->due <= now; playback->due += 1.0 / rate(play))
        step_forward(&play->sitting, ui);
    playback->paused |= playback->played == playback->length;
    if (!play->sitting.warned || ui->message.length == 0)
        ui_say(ui, TONE_STRONG, "%s%c %zu moves, at %d a second.%s", playback->caption.bytes,
               playback->history ? '.' : ':', playback->length, rate(play),
               playback->played == playback->length ? " The end."
               : playback->paused                   ? " Paused."
                                                    : "");
    finish_if_over(play);
    if (!playback->moves)
        text_cut(&ui->message, 0);
    return playback->moves && !playback->paused ? playback->due : (double)INFINITY;
}
