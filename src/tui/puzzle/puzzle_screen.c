/* The puzzle screen's input, and the settings that only change its picture. */
#include "tui/puzzle/puzzle_screen.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/puzzle/puzzle_state.h"
#include "tui/common/frame.h"
#include "tui/puzzle/picture.h"
#include "tui/puzzle/solutions_screen.h"

typedef struct {
    BoardScreen board;
    bool *dead_squares;       /* NULL until they are first shown */
    uint32_t dead_squares_of; /* the number of the board that they belong to */
} PuzzleScreen;

static void toggle(Ui *ui, bool *setting, Message (*say)(Phrase))
{
    *setting = !*setting;
    ui_say(ui, say(*setting ? SAY_ON : SAY_OFF));
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    PuzzleScreen *screen = self;
    Session *session = screen->board.session;
    const OpenLevel *open = &puzzle_session_read(session)->open;
    if (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN)
        command = input->kind == INPUT_WHEEL_UP ? COMMAND_UNDO : COMMAND_REDO;
    if (command == COMMAND_DEAD_SQUARES)
        toggle(ui, &ui->settings.dead_squares, SAY_SHADING_SWITCHED);
    else if (command == COMMAND_CLOCK)
        toggle(ui, &ui->settings.clock, SAY_CLOCK_SWITCHED);
    else if (command == COMMAND_SOLUTIONS && session->level)
        solutions_screen_open(ui, session);
    else
        return board_screen_input(&screen->board, ui, input, command,
                                  !open->playback.moves && !open_level_won(open));
    return true;
}

static void find_dead_squares(PuzzleScreen *screen)
{
    const Session *session = screen->board.session;
    if (screen->dead_squares && screen->dead_squares_of == session->board_number)
        return;
    free(screen->dead_squares);
    screen->dead_squares = memory_new((size_t)level_squares(session->level), sizeof(bool));
    screen->dead_squares_of = session->board_number;
    if (session->ops->handling == BY_PUSHING)
        solver_dead_squares(session->level, screen->dead_squares);
}

/* Whether the board would have to scroll as it is, and would fit if it were turned. */
static bool fits_only_sideways(const Session *session, const Ui *ui)
{
    const Rect body = frame_body(ui);
    const Viewpoint upright = {session->level, ui->context->view};
    const Viewpoint sideways = {
        session->level, orientation_compose(ui->context->view, (Orientation){.quarter_turns = 1})};
    return !rect_fits(board_view_extent(upright, board_view_size(upright, body, ui->sizes)),
                      body) &&
           rect_fits(board_view_extent(sideways, board_view_size(sideways, body, ui->sizes)), body);
}

static double tick(void *self, Ui *ui, double now)
{
    PuzzleScreen *screen = self;
    Session *session = screen->board.session;
    const double due = board_screen_tick(&screen->board, ui, now);
    if (!session->level)
        return due;
    session->sideways = ui->settings.turn_to_fit && fits_only_sideways(session, ui);
    if (ui->settings.dead_squares)
        find_dead_squares(screen);
    const Puzzle *puzzle = &puzzle_session_read(session)->open.puzzle;
    if (ui->settings.clock && puzzle->clock_running)
        return clock_sooner(due, now + (double)(1000 - puzzle_milliseconds(puzzle) % 1000) / 1000);
    return due;
}

static void draw(void *self, Ui *ui)
{
    PuzzleScreen *screen = self;
    picture_draw(&screen->board, ui->settings.dead_squares ? screen->dead_squares : NULL, ui);
}

static void close_screen(void *self)
{
    PuzzleScreen *screen = self;
    free(screen->dead_squares);
    free(screen);
}

static const LegendEntry legend[] = {
    {LOOK_PLAYER, "you"},
    {LOOK_CRATE, "crate"},
    {LOOK_TARGET, "target"},
    {LOOK_CRATE_HOME, "crate on target"},
    {LOOK_PLAYER_ON_TARGET, "you on target"},
    {0, NULL},
};

static const HelpTopic help = {
    .title = "Help: push every crate onto a target. A crate cannot be pulled.",
    .notes =
        "Mouse: click a square to walk there. Click a crate to see where it can go, then click or "
        "drag to send it. The wheel undoes and redoes, and the keys on the bottom line can be "
        "clicked.\n\n"
        "Paste moves (LURD) to play them, or a board to open it.\n\n"
        "Your game is saved as you play. The keys, the theme and more can be set in the config "
        "file: "
        "see man cratecrawl.",
    .legend = legend,
};

void puzzle_screen_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_PUZZLE, draw, take_input, tick, close_screen, &help};
    PuzzleScreen *screen = memory_new(1, sizeof *screen);
    screen->board.session = session;
    ui_push(ui, &ops, screen);
}
