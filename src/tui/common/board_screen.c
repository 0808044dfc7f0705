/* A session on the screen. */
#include "tui/common/board_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"

static bool use_mouse(const BoardScreen *screen, Ui *ui, ActionKind kind, const Input *input)
{
    Outcome outcome = {0};
    session_do(screen->session,
               &(Action){kind, .place = viewport_place_at(&screen->viewport, input->x, input->y)},
               &outcome);
    if (outcome.said.count > 0)
        text_cut(&ui->message.text, 0); /* what the press said, which outlasts a drag */
    return present_outcome(ui, &outcome);
}

/* Returns whether the input is a key that pans, or a click on an arrow. */
static bool pan(Viewport *viewport, Ui *ui, const Input *input, Command command)
{
    Move way = MOVE_WAIT;
    command_pan(command, &way);
    for (Move side = MOVE_UP; input->kind == INPUT_PRESS && side <= MOVE_RIGHT; side++)
        if (rect_holds(viewport->arrows[side], input->x, input->y))
            way = side;
    if (way != MOVE_WAIT && !viewport_pan(viewport, way))
        ui_say(ui, message_of(SAY_NOTHING_TO_PAN));
    return way != MOVE_WAIT;
}

/* The key as it might be a square's label, or 0. */
static char letter_of(Key key)
{
    key = key_on_latin_layout(key) != NO_KEY ? key_on_latin_layout(key) : key;
    return (char)((key >= 'a' && key <= 'z') || key == '@' ? key : 0);
}

bool board_screen_input(void *self, Ui *ui, const Input *input, Command command)
{
    BoardScreen *screen = self;
    if (pan(&screen->viewport, ui, input, command))
        return true;
    switch (input->kind) {
    case INPUT_PASTE:
        return present_action(
            ui, screen->session,
            (Action){ACTION_PASTE, .text = input->paste, .length = input->paste_length});
    case INPUT_PRESS:
        return use_mouse(screen, ui, ACTION_PRESS, input);
    case INPUT_DRAG:
        return use_mouse(screen, ui, ACTION_DRAG, input);
    case INPUT_RELEASE:
        return use_mouse(screen, ui, ACTION_RELEASE, input);
    case INPUT_RIGHT_CLICK:
        return use_mouse(screen, ui, ACTION_RIGHT_CLICK, input);
    default:
        return (input->kind == INPUT_KEY || command != COMMAND_NONE) &&
               present_action(ui, screen->session,
                              (Action){.command = command, .letter = letter_of(input->key)});
    }
}

double board_screen_tick(void *self, Ui *ui, double now)
{
    const BoardScreen *screen = self;
    return present_tick(ui, screen->session, now);
}

Command board_screen_wheel(const Input *input, Command command)
{
    return input->kind == INPUT_WHEEL_UP     ? COMMAND_UNDO
           : input->kind == INPUT_WHEEL_DOWN ? COMMAND_REDO
                                             : command;
}

int board_screen_spot(const BoardScreen *screen, const Input *input)
{
    for (int i = 0; input->kind == INPUT_PRESS && i < (int)COUNT_OF(screen->spots); i++)
        if (rect_holds(screen->spots[i], input->x, input->y))
            return i;
    return -1;
}

void board_screen_draw(BoardScreen *screen, Ui *ui, const Scene *scene, Rect area)
{
    board_view_draw(&screen->viewport, &scene->board, ui->canvas, &ui->theme, area, ui->sizes);
    if (ui->command_line.open ||
        (ui_remark(ui)->text.length > 0 && ui_remark(ui)->names_a_square) ||
        message_names_a_square(scene->verdict))
        board_view_draw_rulers(&screen->viewport, &scene->board, ui->canvas, &ui->theme);
    ui->legend_size = size_at_most(screen->viewport.size, LARGEST_LEGEND);
    const Rect cell = viewport_cell(&screen->viewport, scene->board.here);
    ui_rest_cursor(ui, cell.x, cell.y);
}

static void draw(void *self, Ui *ui)
{
    BoardScreen *screen = self;
    Scene scene;
    session_scene(screen->session, &scene);
    memset(screen->spots, 0, sizeof screen->spots);
    screen->layout->draw(screen, ui, &scene);
    frame_footer(ui, scene.offers, scene.offer_count);
    scene_free(&scene);
}

void board_screen_open(Ui *ui, Session *session, const ScreenLayout *layout)
{
    BoardScreen *screen = memory_new(1, sizeof *screen);
    screen->session = session;
    screen->layout = layout;
    screen->ops = (ViewOps){session_scope(session),
                            draw,
                            layout->input ? layout->input : board_screen_input,
                            layout->tick ? layout->tick : board_screen_tick,
                            free,
                            layout->help};
    ui_push(ui, &screen->ops, screen);
}
