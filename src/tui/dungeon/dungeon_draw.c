/* Drawing the dungeon: status line, floor, legend, the summary at death and the best runs. */
#include <inttypes.h>

#include "base/memory.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"
#include "tui/dungeon/dungeon_state.h"

/* From these widths on there is room for the whole status line, and for whole words in it. */
enum { ROOMY = 78, WORDY = 46 };

enum { SUMMARY_WIDTH = 44, SUMMARY_ROWS = 7 };

static int draw_figure(Ui *ui, int x, const char *label, Tone tone, uint32_t figure)
{
    const int width = canvas_bounds(ui->canvas).width;
    const Style quiet = theme_style(&ui->theme, TONE_QUIET);
    x = width >= WORDY ? canvas_format(ui->canvas, x, 0, width, quiet, "%s ", label)
                       : canvas_format(ui->canvas, x, 0, width, quiet, "%c", *label);
    x = canvas_format(ui->canvas, x, 0, width, theme_style(&ui->theme, tone), "%" PRIu32, figure);
    return x + (width >= ROOMY ? 2 : 1);
}

static int draw_hearts(Ui *ui, int x, int32_t hearts)
{
    const int width = canvas_bounds(ui->canvas).width;
    x = draw_figure(ui, x, "Hearts", hearts > 1 ? TONE_STRONG : TONE_BAD, (uint32_t)hearts);
    if (width < ROOMY)
        return x;
    x--;
    for (int32_t i = 0; i < RUN_HEARTS; i++)
        x = frame_text(ui, x, 0, width, i < hearts ? TONE_BAD : TONE_QUIET,
                       theme_symbol(&ui->theme, i < hearts ? SYMBOL_HEART : SYMBOL_HEART_LOST));
    return x + 2;
}

static void draw_status(const Run *run, Ui *ui)
{
    const int width = canvas_bounds(ui->canvas).width;
    const Tally tally = run_tally(run);
    int x = draw_figure(ui, 1, "Floor", TONE_STRONG, tally.floor);
    x = draw_hearts(ui, x, run->state.hearts);
    x = draw_figure(ui, x, "Gold", TONE_STRONG, tally.gold);
    if (width < ROOMY) {
        draw_figure(ui, x, "Seed", TONE_PLAIN, tally.key.seed);
        return;
    }
    Text text = {0};
    if (tally.key.vaults) {
        text_format(&text, "%d/%d", run->position.crates_home, run->floor.level->crate_count);
        frame_text(ui, frame_text(ui, x, 0, width, TONE_QUIET, "Home "), 0, width,
                   run_stairs_open(run) ? TONE_GOOD : TONE_STRONG, text.bytes);
        text_cut(&text, 0);
    }
    text_format(&text, "Seed %" PRIu32 " (generator %" PRIu32 ")", tally.key.seed, tally.generator);
    frame_text(ui, width - 1 - (int)text.length, 0, width, TONE_QUIET, text.bytes);
    text_free(&text);
}

/* Only plain ground takes the mark, as it must not hide a piece. The warning names the rest. */
static void mark_danger(const Run *run, BoardView *board)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        const Square square = level_neighbour(board->level, run->position.player, direction);
        if (run_foresee(run, direction) & EVENT_BITTEN && look_is_bare(board->looks[square]))
            board->looks[square] = LOOK_WARNED;
    }
}

/* A bare glyph is lost on a map this large, so the cursor rests on it until the pointer needs it.
 */
static void mark_hero(const Run *run, const Theme *theme, BoardView *board)
{
    if (theme_glyph(theme, LOOK_PLAYER, SIZE_NORMAL).style.ground == COLOUR_DEFAULT)
        board->cursor = run->position.player;
}

/* The legend, which gives way to a warning when there is one. */
static void draw_legend(const Run *run, Ui *ui, int y)
{
    static const struct {
        Look look;
        bool of_vaults;
        const char *name;
    } legend[] = {
        {LOOK_PLAYER, false, "you"},          {LOOK_BAT, false, "bat"},
        {LOOK_GOLD, false, "gold"},           {LOOK_STAIRS_OPEN, false, "stairs"},
        {LOOK_STAIRS_LOCKED, true, "locked"}, {LOOK_CRATE, true, "crate"},
        {LOOK_TARGET, true, "target"},        {LOOK_CRATE_HOME, true, "home"},
    };
    const int width = canvas_bounds(ui->canvas).width;
    Text warning = {0};
    dungeon_warn(run, &warning);
    int x = 1;
    if (warning.length > 0)
        frame_text(ui, frame_legend(ui, x, y, LOOK_WARNED, ""), y, width, TONE_DOUBT,
                   warning.bytes);
    for (size_t i = 0; i < COUNT_OF(legend) && warning.length == 0; i++)
        if ((run->record.key.vaults || !legend[i].of_vaults) &&
            x + 3 + canvas_width(legend[i].name) <= width)
            x = frame_legend(ui, x, y, legend[i].look, legend[i].name) + 2;
    text_free(&warning);
}

static void draw_summary(const Dungeon *dungeon, Ui *ui, Rect area)
{
    const Tally tally = run_tally(dungeon->run);
    Text text = {0};
    text_format(&text, "\nThe bats got you on floor %" PRIu32 ".\n\n", tally.floor);
    text_format(&text, "Gold %" PRIu32 "   Bats slain %" PRIu32 "   Turns %" PRIu32 "\n\n",
                tally.gold, tally.bats, tally.turns);
    if (dungeon->place == 1)
        text_add(&text, "Your best run yet!\n");
    else if (dungeon->place > 1)
        text_format(&text, "Number %zu among your best runs.\n", dungeon->place);
    else if (tally.key.first_floor > 1)
        text_add(&text, "A run that skips floors is not ranked.\n");
    else
        text_add(&text, "Not among your best runs.\n");
    text_add(&text, "\n");
    frame_rows(ui, frame_panel(ui, area, SUMMARY_WIDTH, SUMMARY_ROWS, TONE_BAD, "Game over"),
               text.bytes);
    text_free(&text);
}

static void draw_end(const Dungeon *dungeon, Ui *ui, Rect area)
{
    const KeyTip tips[] = {
        {COMMAND_RESTART, "new run"},
        {COMMAND_BEST_RUNS, "best runs"},
        {COMMAND_CANCEL, dungeon->summary_hidden ? "summary" : "see the floor"},
        {COMMAND_BROWSE, "levels"},
        {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    if (!dungeon->summary_hidden)
        draw_summary(dungeon, ui, area);
    if (ui->message.length == 0)
        ui_say(ui, TONE_BAD, "The run is over: no hearts are left. %s starts a new one.",
               ui_key(ui, COMMAND_RESTART).text);
    frame_footer(ui, tips, COUNT_OF(tips));
}

static void draw_keys(const Dungeon *dungeon, Ui *ui)
{
    const bool vaults = dungeon->run->record.key.vaults, open = run_stairs_open(dungeon->run);
    const bool hinting = dungeon->counsel.hinting;
    const KeyTip tips[] = {
        {hinting ? COMMAND_CONFIRM : COMMAND_UP, hinting ? "push it" : "move"},
        {COMMAND_WAIT, "wait"},
        {open ? COMMAND_TO_STAIRS : COMMAND_TO_VAULT, open ? "stairs" : "vault"},
        {COMMAND_TO_GOLD, "gold"},
        {COMMAND_UNDO, "undo"},
        {vaults ? COMMAND_CHECK : COMMAND_NONE, "check"},
        {vaults ? COMMAND_HINT : COMMAND_NONE, "hint"},
        {COMMAND_BEST_RUNS, "best runs"},
        {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    if (!pointer_footer(&dungeon->pointer, ui))
        frame_footer(ui, tips, COUNT_OF(tips));
}

void dungeon_draw(void *self, Ui *ui)
{
    Dungeon *dungeon = self;
    const Run *run = dungeon->run;
    BoardView *board = &dungeon->board;
    Rect area = frame_body(ui);
    if (area.height > FLOOR_HEIGHT / 2)
        draw_legend(run, ui, area.y + --area.height);
    board_view_set(board, run->floor.level, &run->position);
    board_view_add_dungeon(board, &run->position, &run->state);
    mark_danger(run, board);
    mark_hero(run, &ui->theme, board);
    counsel_mark(&dungeon->counsel, board);
    pointer_mark(&dungeon->pointer, board);
    board_view_draw(board, ui->canvas, &ui->theme, area, ui->sizes);
    draw_status(run, ui);
    if (run_over(run))
        draw_end(dungeon, ui, area);
    else
        draw_keys(dungeon, ui);
}

void dungeon_show_best_runs(const Dungeon *dungeon, Ui *ui)
{
    const bool vaults = dungeon->run->record.key.vaults;
    const BestRuns best = run_best_load(ui->store, vaults);
    Text text = {0};
    text_add(&text, best.count == 0
                        ? "No run has ended yet."
                        : "    Floor   Gold   Bats   Turns   Date         Seed (generator)\n");
    for (size_t i = 0; i < best.count; i++) {
        const Tally *run = &best.runs[i];
        text_format(&text,
                    "%2zu %6" PRIu32 " %6" PRIu32 " %6" PRIu32 " %7" PRIu32 "   %04" PRIu32
                    "-%02" PRIu32 "-%02" PRIu32 "   %" PRIu32 " (%" PRIu32 ")%s\n",
                    i + 1, run->floor, run->gold, run->bats, run->turns, run->date / 10000,
                    run->date / 100 % 100, run->date % 100, run->key.seed, run->generator,
                    i + 1 == dungeon->place ? "  this run" : "");
    }
    page_open_text(ui, vaults ? "Best runs" : "Best runs without vaults", text.bytes);
    text_free(&text);
}
