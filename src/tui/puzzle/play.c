/* The puzzle screen: its place on the stack, and sending each input to the part that is for it. */
#include "tui/puzzle/play.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "tui/browser/browser.h"
#include "tui/puzzle/play_state.h"

static void save(void *self, Ui *ui)
{
    (void)ui;
    Play *play = self;
    if (play->sitting.puzzle.level)
        puzzle_save(&play->sitting.puzzle);
    if (!play->remembered)
        library_remember(&play->library);
    play->remembered = true;
}

static void pause_play(void *self, Ui *ui)
{
    (void)ui;
    Sitting *sitting = &((Play *)self)->sitting;
    puzzle_pause(&sitting->puzzle);
    sitting->playback.paused = true;
}

static void toggle(Ui *ui, bool *setting, const char *what)
{
    *setting = !*setting;
    ui_say(ui, TONE_PLAIN, "%s is %s.", what, *setting ? "on" : "off");
}

/* The commands that need a playable level. */
static bool run_on_board(Play *play, Ui *ui, Command command)
{
    Sitting *sitting = &play->sitting;
    switch (command) {
    case COMMAND_CHECK:
    case COMMAND_BACK:
    case COMMAND_HINT:
    case COMMAND_SOLUTION:
        play_ask(play, ui, command);
        return true;
    case COMMAND_REPLAY:
        play_watch_replay(play, ui, 0);
        return true;
    case COMMAND_COPY_BOARD:
    case COMMAND_COPY_MOVES:
        play_copy(play, ui, command);
        return true;
    case COMMAND_CANCEL:
        if (adviser_question(sitting->counsel.adviser) > QUESTION_LIVE)
            ui_say(ui, TONE_PLAIN, "Cancelled.");
        counsel_clear(&sitting->counsel);
        sitting->warned = false;
        sitting->finish_hidden = !sitting->finish_hidden;
        return true;
    default:
        return play_move(sitting, ui, command);
    }
}

static bool run_command(Play *play, Ui *ui, Command command)
{
    switch (command) {
    case COMMAND_NEXT:
    case COMMAND_PREVIOUS:
        play_turn_level(play, ui, command == COMMAND_NEXT);
        return true;
    case COMMAND_BROWSE:
        browser_open(ui, &play->library, BROWSE_LEVELS, false);
        return true;
    case COMMAND_NOTES:
        if (play->sitting.arrived)
            play_show_notes(&play->sitting, ui);
        return true;
    case COMMAND_LIVE:
        toggle(ui, &ui->settings.live, "Checking after each push");
        return true;
    case COMMAND_DEAD_SQUARES:
        toggle(ui, &ui->settings.dead_squares, "Shading of squares that lose a crate");
        return true;
    case COMMAND_CLOCK:
        toggle(ui, &ui->settings.clock, "The clock");
        return true;
    default:
        return play->sitting.puzzle.level && run_on_board(play, ui, command);
    }
}

/* The wheel turns through the history, and a finished level moves on at any key that has no other
 * use there. Steps are not among those, since one too many is so easily typed. */
static Command interpret(const Sitting *sitting, const Input *input, Command command)
{
    if (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN)
        return input->kind == INPUT_WHEEL_UP ? COMMAND_UNDO : COMMAND_REDO;
    const bool over = sitting->puzzle.level && puzzle_solved(&sitting->puzzle);
    if (over && !sitting->playback.moves && input->kind == INPUT_KEY &&
        (command == COMMAND_NONE || command == COMMAND_CONFIRM))
        return COMMAND_NEXT;
    return command;
}

static bool point(Sitting *sitting, Ui *ui, const Input *input, Command command)
{
    if (!sitting->puzzle.level || puzzle_solved(&sitting->puzzle))
        return false;
    Text route = {0};
    const bool used = pointer_input(&sitting->pointer, ui, &sitting->board,
                                    puzzle_position(&sitting->puzzle), input, command, &route);
    play_moves(sitting, ui, text_string(&route), MOVES_OWN);
    text_free(&route);
    return used;
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    Play *play = self;
    command = interpret(&play->sitting, input, command);
    if (play_watch_input(play, ui, input, command) || point(&play->sitting, ui, input, command))
        return true;
    if (input->kind != INPUT_PASTE)
        return run_command(play, ui, command);
    play_paste(play, ui, input);
    return true;
}

static double tick(void *self, Ui *ui, double now)
{
    Play *play = self;
    Sitting *sitting = &play->sitting;
    play_follow_library(play, ui);
    const Puzzle *puzzle = &sitting->puzzle;
    if (!puzzle->level)
        return INFINITY;
    double due = play_ask_tick(play, ui, now);
    due = ui_sooner(due, play_watch_tick(play, ui, now));
    if (ui->settings.dead_squares && !sitting->dead_squares) {
        sitting->dead_squares = memory_new((size_t)level_squares(puzzle->level), sizeof(bool));
        solver_dead_squares(puzzle->level, sitting->dead_squares);
    }
    if (ui->settings.clock && puzzle->clock_running)
        due = ui_sooner(due, now + (double)(1000 - puzzle_milliseconds(puzzle) % 1000) / 1000);
    return due;
}

static void resume(void *self, Ui *ui)
{
    play_follow_library(self, ui);
}

static void close_play(void *self)
{
    Play *play = self;
    play_leave_level(&play->sitting);
    library_close(&play->library);
    free(play);
}

static Play *push(Ui *ui, Collection *collection, const char *name)
{
    static const ViewOps ops = {.scope = SCOPE_PUZZLE,
                                .draw = play_draw,
                                .input = take_input,
                                .tick = tick,
                                .pause = pause_play,
                                .save = save,
                                .resume = resume,
                                .close = close_play};
    Play *play = memory_new(1, sizeof *play);
    library_open(&play->library, collection, name, ui->store, ui->progress, ui->wake_fd);
    play->remembered = true;
    ui_push(ui, &ops, play);
    return play;
}

void play_open(Ui *ui, Collection *collection, const char *name, size_t level)
{
    Play *play = push(ui, collection, name);
    if (level > 0)
        library_choose(&play->library, play->library.current, level - 1);
    play_follow_library(play, ui);
    play->remembered = level == 0;
}

void play_browse(Ui *ui)
{
    browser_open(ui, &push(ui, NULL, NULL)->library, BROWSE_PACKS, true);
}
