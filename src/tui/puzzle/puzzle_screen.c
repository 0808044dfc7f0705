/* The puzzle screen: the top line and the board, and the settings that only change its picture. */
#include "tui/puzzle/puzzle_screen.h"

#include <inttypes.h>

#include "base/clock.h"
#include "tui/common/frame.h"
#include "tui/puzzle/results.h"

enum { GAP = 2, ROOMY = 60 };
enum { PACK_WIDTH = 12 }; /* of the pack's name, that a long title leaves in view */

/* Draws a counter that ends before column `end`, and returns where the one to its left ends. Room
 * is kept for the figure to grow, so that a step redraws one digit and not the line. */
static int draw_counter(Ui *ui, int end, Counter counter, int usual_width)
{
    const bool roomy = canvas_bounds(ui->canvas).width >= ROOMY;
    Text label = {0}, figure = {0};
    text_format(&figure, "%" PRId64, counter.value);
    if (counter.most > 0)
        text_format(&figure, "/%" PRId64, counter.most);
    if (roomy || counter.most == 0)
        text_format(&label, "%s ", counter.label);
    const int width = roomy && usual_width > (int)figure.length ? usual_width : (int)figure.length;
    const int x = end - width - (int)label.length;
    frame_text(ui, frame_text(ui, x, 0, end, TONE_QUIET, text_string(&label)), 0, end, TONE_PLAIN,
               figure.bytes);
    text_free(&label);
    text_free(&figure);
    return x - GAP;
}

static int draw_counters(Ui *ui, const Scene *scene)
{
    int end = canvas_bounds(ui->canvas).width - 1;
    if (ui->settings.clock) {
        frame_words_right(ui, 0, end, SAY_TEXT(scene->time));
        end -= canvas_width(scene->time) + GAP;
    }
    end = draw_counter(ui, end, scene->counters[COUNTER_HOME], 0);
    end = draw_counter(ui, end, scene->counters[COUNTER_PUSHES], 2);
    return draw_counter(ui, end, scene->counters[COUNTER_MOVES], 3);
}

static void draw_title(Ui *ui, const Scene *scene, int end)
{
    const Counter level = scene->counters[COUNTER_LEVEL];
    Text label = {0};
    if (end >= ROOMY / 4)
        text_format(&label, "%s ", level.label);
    text_format(&label, "%" PRId64, level.value);
    int x = frame_text(ui, 1, 0, end, TONE_STRONG, label.bytes);

    text_cut(&label, 0);
    text_format(&label, " of %" PRId64, level.most);
    const int pack =
        canvas_width(scene->name) < PACK_WIDTH ? canvas_width(scene->name) : PACK_WIDTH;
    const int pack_room = end >= ROOMY / 2 && pack > 0 ? GAP + pack : 0;
    if (level.most > 0 &&
        x + (int)label.length + GAP + canvas_width(scene->title) + pack_room <= end)
        x = frame_text(ui, x, 0, end, TONE_QUIET, label.bytes);
    if (scene->solved_before)
        x = frame_text(ui, x + 1, 0, end, TONE_GOOD, theme_symbol(&ui->theme, SYMBOL_SOLVED));
    if (*scene->title)
        x = frame_text(ui, x + GAP, 0, end - pack_room, TONE_PLAIN, scene->title);
    if (pack_room > 0)
        frame_text(ui, x + GAP, 0, end, TONE_QUIET, scene->name);
    text_free(&label);
}

void puzzle_draw_top_line(Ui *ui, const Scene *scene)
{
    draw_title(ui, scene,
               scene->board.squares ? draw_counters(ui, scene) : canvas_bounds(ui->canvas).width);
}

static void draw(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    if (scene->board.squares)
        results_draw_with_board(screen, ui, scene);
    else
        frame_rows(ui, frame_body(ui), scene->text);
    puzzle_draw_top_line(ui, scene);
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    if (input->kind == INPUT_PRESS && input->y == 0)
        return board_screen_input(self, ui, &(Input){.kind = INPUT_KEY}, COMMAND_HISTORY);
    const bool used = board_screen_input(self, ui, input, board_screen_wheel(input, command));
    if (used || command != COMMAND_CLOCK)
        return used;
    ui->settings.clock = !ui->settings.clock;
    ui_say(ui, SAY_CLOCK_SWITCHED(ui->settings.clock ? SAY_ON : SAY_OFF));
    return true;
}

static bool fits(const Ui *ui, int32_t width, int32_t height)
{
    const Region board = {{0, 0}, width, height};
    const Rect body = frame_body(ui);
    return rect_fits(viewport_extent(board, viewport_size(board, body, ui->sizes)), body);
}

/* A board is turned only if it would have to scroll upright, and fits sideways. */
static double tick(void *self, Ui *ui, double now)
{
    const BoardScreen *screen = self;
    double due = board_screen_tick(self, ui, now);
    if (!ui->settings.turn_to_fit && !ui->settings.clock)
        return due;
    Scene scene;
    ui->context->sideways = false;
    session_scene(screen->session, &scene);
    const Region board = scene.board.region;
    ui->context->sideways = ui->settings.turn_to_fit && !fits(ui, board.width, board.height) &&
                            fits(ui, board.height, board.width);
    if (ui->settings.clock && scene.time_lasts > 0)
        due = clock_sooner(due, now + scene.time_lasts);
    scene_free(&scene);
    return due;
}

static const LegendEntry legend[] = {
    {{.piece = PIECE_PLAYER}, "you"},
    {{.piece = PIECE_CRATE}, "crate"},
    {{.ground = PIECE_TARGET}, "target"},
    {{.ground = PIECE_TARGET, .piece = PIECE_CRATE}, "crate on target"},
    {{.ground = PIECE_TARGET, .piece = PIECE_PLAYER}, "you on target"},
    {.name = NULL},
};

static const Offer everyday[] = {
    {COMMAND_UP, "move, and push"},
    {COMMAND_PICK, "send a crate: type its label, then that of where it should go"},
    {COMMAND_UNDO, "undo"},
    {COMMAND_RESTART, "restart"},
    {COMMAND_CHECK, "can I still win?"},
    {COMMAND_BACK, "go back to where I could"},
    {COMMAND_HINT, "a hint"},
    {COMMAND_HISTORY, "history: earlier moves, bookmarks, solutions and a review"},
    {COMMAND_BROWSE, "other levels and packs, and nests, the roguelike"},
    {COMMAND_SETTINGS, "settings"},
    {COMMAND_COMMAND_LINE, "type any command by its name"},
    {COMMAND_QUIT, "quit; nothing is lost"},
    {.label = NULL},
};

static const HelpTopic help = {
    .title = "Help: push every crate onto a target. A crate cannot be pulled.",
    .notes = "Mouse: click a square to walk there. Click a crate to see where it can go, then "
             "click or drag to send it. The wheel undoes and redoes. The keys on the bottom line "
             "can be clicked, and the top line opens the history.\n\n"
             "Paste moves (LURD) to play them, or a board to open it.\n\n"
             "Your game is saved as you play. The keys and more can be set in the config file: see "
             "man cratecrawl.",
    .legend = legend,
    .everyday = everyday,
};

const ScreenLayout puzzle_layout = {&help, draw, take_input, tick};
