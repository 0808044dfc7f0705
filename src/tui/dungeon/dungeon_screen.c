/* The dungeon's screen: status line, floor, legend, and the summary at death. */
#include "tui/dungeon/dungeon_screen.h"

#include <inttypes.h>

#include "base/memory.h"
#include "tui/common/counters.h"
#include "tui/common/frame.h"

enum { WORDY = 46, SUMMARY_WIDTH = 44, SUMMARY_ROWS = 7 };

static void draw_status(Ui *ui, const Scene *scene)
{
    const int width = canvas_bounds(ui->canvas).width;
    const bool roomy = width >= ROOMY_COLUMNS;
    const Counter *counters = scene->counters, home = counters[COUNTER_HOME];
    int x = counters_draw(ui, 1, counters[COUNTER_FLOOR], WORDY, 1) + roomy;
    x = counters_draw(ui, x, counters[COUNTER_HEARTS], WORDY, 1);
    x = counters_draw_hearts(ui, x, counters[COUNTER_HEARTS]);
    x = counters_draw(ui, x, counters[COUNTER_GOLD], WORDY, 1) + roomy;
    if (!roomy) {
        counters_draw(ui, x, counters[COUNTER_SEED], WORDY, 1);
        return;
    }
    if (home.label)
        canvas_format(ui->canvas, counters_draw(ui, x, home, WORDY, 1) - 1, 0, width,
                      theme_style(&ui->theme, home.tone), "/%" PRId64, home.most);
    frame_text(ui, width - 1 - canvas_width(scene->caption), 0, width, TONE_QUIET, scene->caption);
}

/* The legend, which gives way to a warning when there is one. */
static void draw_legend(Ui *ui, const Scene *scene, int y)
{
    static const struct {
        SceneSquare sample;
        bool of_vaults;
        const char *name;
    } legend[] = {
        {{.piece = PIECE_PLAYER}, false, "you"},
        {{.piece = PIECE_DUNGEON_BAT}, false, "bat"},
        {{.ground = PIECE_GOLD}, false, "gold"},
        {{.ground = PIECE_STAIRS_OPEN}, false, "stairs"},
        {{.ground = PIECE_STAIRS_LOCKED}, true, "locked"},
        {{.piece = PIECE_CRATE}, true, "crate"},
        {{.ground = PIECE_TARGET}, true, "target"},
        {{.ground = PIECE_TARGET, .piece = PIECE_CRATE}, true, "home"},
    };
    const int width = canvas_bounds(ui->canvas).width;
    const Size size = size_at_most(ui->legend_size, SIZE_LARGE);
    Text warning = {0};
    ui_all_words(ui, &scene->caution, " ", &warning);
    int x = 1;
    if (warning.length > 0)
        frame_text(ui, frame_legend(ui, x, y, (SceneSquare){.marks = MARK_UNSAFE}, size, ""), y,
                   width, TONE_DOUBT, warning.bytes);
    for (size_t i = 0; i < COUNT_OF(legend) && warning.length == 0; i++)
        if ((scene->counters[COUNTER_HOME].label || !legend[i].of_vaults) &&
            x + square_width(size) + 1 + canvas_width(legend[i].name) <= width)
            x = 2 + frame_legend(ui, x, y, legend[i].sample, size, legend[i].name);
    text_free(&warning);
}

static void draw_summary(Ui *ui, const SceneEnding *ending, Rect area)
{
    Text text = {0};
    ui_all_words(ui, &ending->summary, "\n\n", &text);
    frame_rows(ui, frame_panel(ui, area, SUMMARY_WIDTH, SUMMARY_ROWS, TONE_BAD, ending->title),
               text.bytes);
    text_free(&text);
}

/* The legend looks as the floor does, so with large squares it takes two rows. */
static void draw(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    Rect area = frame_body(ui);
    const bool has_legend = area.height > scene->board.region.height / 2;
    const Rect with_tall_legend = {area.x, area.y, area.width, area.height - 2};
    if (has_legend)
        area.height -= square_height(size_at_most(
            viewport_size(scene->board.region, with_tall_legend, ui->sizes), SIZE_LARGE));

    board_screen_draw(screen, ui, scene, area);
    if (has_legend)
        draw_legend(ui, scene, area.y + area.height);
    draw_status(ui, scene);
    if (scene->ending.title)
        draw_summary(ui, &scene->ending, area);
}

static const LegendEntry help_legend[] = {
    {{.piece = PIECE_PLAYER}, "you"},
    {{.piece = PIECE_DUNGEON_BAT}, "bat"},
    {{.ground = PIECE_TARGET, .piece = PIECE_DUNGEON_BAT}, "bat on target"},
    {{.ground = PIECE_GOLD}, "gold"},
    {{.ground = PIECE_STAIRS_OPEN}, "stairs"},
    {{.ground = PIECE_STAIRS_LOCKED}, "locked stairs"},
    {{.marks = MARK_UNSAFE}, "a bat would bite you here"},
    {{.ground = PIECE_DOORWAY}, "doorway: crates cannot pass"},
    {{.piece = PIECE_CRATE}, "crate"},
    {{.ground = PIECE_TARGET}, "target"},
    {{.ground = PIECE_TARGET, .piece = PIECE_CRATE}, "crate on target"},
    {{.ground = PIECE_TARGET, .piece = PIECE_PLAYER}, "you on target"},
    {.name = NULL},
};

static const HelpTopic help = {
    .title = "Help: the stairs open when every crate is on a target.",
    .notes =
        "Step into a bat to swat it, or push a crate onto it. A bat next to you bites, and nothing "
        "heals. Waiting costs 1 gold. Undo restores everything but hearts.\n\n"
        "Mouse: click a square to travel there, or a crate and then a square to send it.",
    .legend = help_legend,
};

const ScreenLayout dungeon_layout = {&help, draw, NULL, NULL};
