/* The nests screen: a room beside its panel, or the two rooms to choose between. */
#include "tui/nests/nests_screen.h"

#include <inttypes.h>
#include <stdlib.h>

#include "tui/common/counters.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"
#include "tui/nests/side_panel.h"

enum { GUTTER = 3, LESSON_ROWS = 3, PANEL_ROWS = 14, END_CARD_ROWS = 22, STAIR_TEXT_ROWS = 4 };
enum { WORDY = 44 };

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static void draw_status(Ui *ui, const Scene *scene)
{
    const int width = canvas_bounds(ui->canvas).width;
    const bool roomy = width >= ROOMY_COLUMNS;
    const Counter *counters = scene->counters;
    int x = counters_draw(ui, 1, counters[COUNTER_FLOOR], WORDY, 1);
    if (roomy)
        x = canvas_format(ui->canvas, x, 0, width, theme_style(&ui->theme, TONE_QUIET),
                          "of %" PRId64 "  ", counters[COUNTER_FLOOR].most);
    x = counters_draw(ui, x, counters[COUNTER_HEARTS], WORDY, 1);
    x = counters_draw_hearts(ui, x, counters[COUNTER_HEARTS]);
    x = counters_draw(ui, x, counters[COUNTER_OIL], WORDY, roomy ? 4 : 3);
    x = counters_draw(ui, x, counters[COUNTER_GOLD], WORDY, 2);
    x = counters_draw(ui, x, counters[COUNTER_DARK], WORDY, 2);
    const int start = width - 1 - canvas_width(scene->caption);
    if (x <= start)
        frame_text(ui, start, 0, width, TONE_QUIET, scene->caption);
}

/* Where the room and its panel go. The panel is beside the room if it fits, or else below it. */
typedef struct {
    Rect room, panel;
} NestsLayout;

/* What a floor may take. If large squares leave rows for the lessons, those are always kept free,
 * so that the room holds still. */
static Rect floor_area(const Ui *ui, const Scene *scene)
{
    const Size size = scene->teaching ? SIZE_NORMAL : size_at_most(ui->sizes.most, SIZE_LARGE);
    Rect area = frame_body(ui);
    if (area.height > square_height(size) * scene->board.region.height + LESSON_ROWS)
        area.height -= LESSON_ROWS + 1;
    return area;
}

static NestsLayout lay_out(const Ui *ui, const Scene *scene, Rect area, int panel_rows)
{
    const Region room = scene->board.region;
    const Rect left = {0, 0, area.width - SIDE_PANEL_WIDTH - GUTTER - 1,
                       floor_area(ui, scene).height};
    const Rect extent = viewport_extent(room, viewport_size(room, left, ui->sizes));
    if (extent.width > left.width) {
        const int rows = smaller(room.height, area.height);
        return (NestsLayout){{area.x, area.y, area.width, rows},
                             {area.x + 1, area.y + rows, area.width - 2, area.height - rows}};
    }
    const int x = area.x + (left.width - extent.width + 1) / 2;
    const int room_rows = smaller(extent.height, area.height);
    const int rows = smaller(panel_rows > room_rows ? panel_rows : room_rows, area.height);
    const int y = area.y + (area.height - rows + 1) / 2;
    /* The margins are for the rulers. */
    const int top = y + (rows - room_rows) / 2, beside = smaller(GUTTER, x), above = top > area.y;
    return (NestsLayout){
        {x - beside, top - above, extent.width + 2 * beside, room_rows + 2 * above},
        {x + extent.width + GUTTER, y, SIDE_PANEL_WIDTH, area.y + area.height - y}};
}

static void draw_floor(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    const Rect body = frame_body(ui), area = floor_area(ui, scene);
    const bool teaches = scene->lessons.count > 0 && area.height < body.height;
    if (teaches) {
        Text words = {0};
        ui_all_words(ui, &scene->lessons, " ", &words);
        frame_paragraph(ui, &(Rect){1, area.y + area.height + 1, area.width - 2, LESSON_ROWS},
                        TONE_PLAIN, words.bytes, LESSON_ROWS);
        text_free(&words);
    }
    NestsLayout layout = lay_out(ui, scene, area, PANEL_ROWS);
    layout.panel.height += teaches ? 0 : body.height - area.height;
    board_screen_draw(screen, ui, scene, layout.room);
    if (screen->viewport.size == SIZE_SMALL)
        board_view_draw_rulers(&screen->viewport, &scene->board, ui->canvas, &ui->theme);
    side_panel_draw(ui, scene, screen->viewport.size, layout.panel);
}

/* The rows that the words under the rooms take: as many as the longer needs. */
static int option_text_rows(const Ui *ui, const Scene *scene)
{
    int most = STAIR_TEXT_ROWS;
    for (int i = 0; i < scene->option_count; i++) {
        Text words = {0};
        ui_all_words(ui, &scene->options[i].about, "\n", &words);
        int rows = 0;
        for (const char *rest = text_string(&words); *rest; rows++)
            free(frame_take_line(&rest, SIDE_PANEL_WIDTH));
        most = rows > most ? rows : most;
        text_free(&words);
    }
    return most;
}

/* The title, then the room, then as much as fits of what the stair or the pact offers. */
static void draw_stair(Ui *ui, const SceneOption *stair, Rect area, int text_rows)
{
    const Region room = stair->board.region;
    const Rect most = {0, 0, area.width - GUTTER, area.height - 1 - text_rows};
    const Rect extent = viewport_extent(room, viewport_size(room, most, ui->sizes));
    const int width =
        smaller(extent.width > SIDE_PANEL_WIDTH ? extent.width : SIDE_PANEL_WIDTH, area.width - 1);
    const int x = area.x + (area.width - width + 1) / 2;
    const int spare = area.height - 1 - extent.height - text_rows;
    const int y = area.y + (spare > 0 ? spare / 2 : 0);

    Text title = {0};
    ui_words(ui, stair->title, &title);
    const Style style = theme_style(&ui->theme, stair->selected ? TONE_SELECTED : TONE_PLAIN);
    canvas_fill(ui->canvas, (Rect){x, y, width, 1}, style);
    canvas_format(ui->canvas, x, y, x + width, style, "%s %s",
                  stair->selected ? theme_symbol(&ui->theme, SYMBOL_MORE_RIGHT) : " ", title.bytes);
    text_free(&title);
    if (stair->selected)
        ui_rest_cursor(ui, x, y);

    Viewport viewport = {0};
    const int rows = smaller(extent.height, area.height - 1), top = y + 1 + rows;
    board_view_draw(&viewport, &stair->board, ui->canvas, &ui->theme, (Rect){x, y + 1, width, rows},
                    ui->sizes);
    ui->legend_size = size_at_most(viewport.size, LARGEST_LEGEND);
    frame_messages(ui, &(Rect){x, top, width, area.y + area.height - top}, &stair->about);
}

/* A window too narrow for both stairs shows the one that is selected. */
static void draw_stairs(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    const Rect body = frame_body(ui);
    const int half = body.width / 2;
    const bool both = half > SIDE_PANEL_WIDTH;
    for (int i = 0; i < scene->option_count; i++) {
        if (!both && !scene->options[i].selected)
            continue;
        screen->spots[i] = both ? (Rect){i * half, body.y, half, body.height} : body;
        draw_stair(ui, &scene->options[i], screen->spots[i], option_text_rows(ui, scene));
    }
}

static void draw(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    draw_status(ui, scene);
    if (scene->option_count > 0) {
        draw_stairs(screen, ui, scene);
    } else if (scene->ending.title) {
        const NestsLayout layout = lay_out(ui, scene, frame_body(ui), END_CARD_ROWS);
        board_screen_draw(screen, ui, scene, layout.room);
        side_panel_draw_ending(ui, &scene->ending, layout.panel);
    } else {
        draw_floor(screen, ui, scene);
    }
}

/* A click selects a stair, and a click on the selected one takes it. */
static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    const BoardScreen *screen = self;
    const int stair = board_screen_spot(screen, input);
    if (stair < 0)
        return board_screen_input(self, ui, input, command);
    Scene scene;
    session_scene(screen->session, &scene);
    const Action action = {.command = scene.options[stair].selected ? COMMAND_CONFIRM
                                      : stair == 0                  ? COMMAND_LEFT
                                                                    : COMMAND_RIGHT};
    const bool choosing = scene.option_count > 0;
    scene_free(&scene);
    return choosing && present_action(ui, screen->session, action);
}

static const LegendEntry legend[] = {
    {{.piece = PIECE_PLAYER}, "you"},
    {{.piece = PIECE_CRATE}, "crate"},
    {{.ground = PIECE_BEETLE_NEST, .count = 3}, "nest, due in 3"},
    {{.ground = PIECE_BEETLE_NEST, .nest_number = 2, .marks = MARK_HATCHED}, "nest of monster 2"},
    {{.ground = PIECE_BEETLE_NEST, .count = 3, .marks = MARK_COIN}, "with a coin"},
    {{.ground = PIECE_TARGET, .piece = PIECE_CRATE}, "shut nest"},
#define PIECE(...)
#define MONSTER(id, name, ...) {{.piece = PIECE_##id}, name},
#include "game/scene/pieces.def"
    {{.piece = PIECE_BEETLE, .pose = POSE_RESTING}, "resting"},
    {{.marks = MARK_CHARGE, .way = MOVE_RIGHT}, "boar's line"},
    {{.marks = MARK_UNSAFE}, "unsafe step"},
    {{.piece = PIECE_CRATE, .marks = MARK_UNSAFE}, "unsafe push"},
    {{.ground = PIECE_TAR}, "tar"},
    {{.marks = MARK_BELL}, "bell"},
    {.name = NULL},
};

static const HelpTopic help = {
    .title = "Nests",
    .notes = "Cover every nest with a crate. Nothing is random: after each of your "
             "turns the nests act in the order of the panel. A crate pushed onto a monster crushes "
             "it. A step into a bat swats it, and one into a beetle or a boar swaps "
             "places. A move that would be wounded needs a second press.\n\n"
             "A turn burns 1 oil, and with none every tenth turn costs a heart. Undo restores all "
             "but hearts and oil. The solver speaks of the crates, not of the monsters.",
    .legend = legend,
};

const ScreenLayout nests_layout = {&help, draw, take_input, NULL};
