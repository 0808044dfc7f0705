/* The dungeon's screen: status line, floor, legend, and the summary at death. */
#include "tui/dungeon/dungeon_screen.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/dungeon/dungeon_messages.h"
#include "game/dungeon/dungeon_session.h"
#include "game/dungeon/travel.h"
#include "tui/common/board_screen.h"
#include "tui/common/frame.h"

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
    for (int32_t i = 0; i < DUNGEON_HEARTS; i++)
        x = frame_text(ui, x, 0, width, i < hearts ? TONE_BAD : TONE_QUIET,
                       theme_symbol(&ui->theme, i < hearts ? SYMBOL_HEART : SYMBOL_HEART_LOST));
    return x + 2;
}

static void draw_status(const DungeonRun *run, Ui *ui)
{
    const int width = canvas_bounds(ui->canvas).width;
    const RunResult tally = dungeon_run_result(run);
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
                   dungeon_run_stairs_open(run) ? TONE_GOOD : TONE_STRONG, text.bytes);
        text_cut(&text, 0);
    }
    text_format(&text, "Seed %" PRIu32 " (generator %" PRIu32 ")", tally.key.seed, tally.generator);
    frame_text(ui, width - 1 - (int)text.length, 0, width, TONE_QUIET, text.bytes);
    text_free(&text);
}

static void add_pieces(const DungeonRun *run, BoardView *view)
{
    const Level *level = view->level;
    const DungeonState *state = &run->state;
    board_view_hide_rock(view);
    for (Square square = 0; square < level_squares(level); square++)
        if (view->looks[square] == LOOK_FLOOR)
            view->looks[square] =
                level_has(level, square, TILE_BARRED) ? LOOK_DOORWAY : LOOK_GROUND;
    if (run->position.player != level->stairs)
        view->looks[level->stairs] =
            dungeon_run_stairs_open(run) ? LOOK_STAIRS_OPEN : LOOK_STAIRS_LOCKED;
    for (int32_t i = 0; i < state->gold_count; i++)
        view->looks[state->gold[i]] = LOOK_GOLD;
    for (int32_t i = 0; i < state->bat_count; i++)
        view->looks[state->bats[i]] =
            level_has(level, state->bats[i], TILE_TARGET) ? LOOK_BAT_ON_TARGET : LOOK_BAT;
    if (dungeon_run_over(run))
        view->looks[run->position.player] = LOOK_FALLEN;
}

/* Only plain ground takes the mark, as it must not hide a piece. The warning names the rest. */
static void mark_danger(const DungeonRun *run, BoardView *board)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        const Square square = level_neighbour(board->level, run->position.player, direction);
        if (dungeon_run_foresee(run, direction) & EVENT_BITTEN &&
            look_is_bare(board->looks[square]))
            board->looks[square] = LOOK_WARNED;
    }
}

/* A bare glyph is lost on a map this large, so it is highlighted until the pointer is in use. */
static void mark_player(const DungeonRun *run, const Theme *theme, BoardView *board)
{
    if (theme_glyph(theme, LOOK_PLAYER, SIZE_NORMAL).style.ground == COLOUR_DEFAULT)
        board->cursor = run->position.player;
}

/* The legend, which gives way to a warning when there is one. */
static void draw_legend(const RunSession *dungeon, Ui *ui, int y)
{
    const DungeonRun *run = dungeon_run_of(&dungeon->session);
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
    Outcome caution = {0};
    session_caution(&dungeon->session, &caution);
    ui_outcome_words(ui, &caution, " ", &warning);
    outcome_clear(&caution);
    int x = 1;
    if (warning.length > 0)
        frame_text(
            ui, frame_legend(ui, x, y, theme_glyph(&ui->theme, LOOK_WARNED, ui->legend_size), ""),
            y, width, TONE_DOUBT, warning.bytes);
    for (size_t i = 0; i < COUNT_OF(legend) && warning.length == 0; i++)
        if ((run->record.key.vaults || !legend[i].of_vaults) &&
            x + square_width(ui->legend_size) + 1 + canvas_width(legend[i].name) <= width)
            x = frame_legend(ui, x, y, theme_glyph(&ui->theme, legend[i].look, ui->legend_size),
                             legend[i].name) +
                2;
    text_free(&warning);
}

static void draw_summary(const RunSession *dungeon, Ui *ui, Rect area)
{
    Outcome summary = {0};
    dungeon_say_summary(dungeon, &summary.said);
    Text text = {0};
    ui_outcome_words(ui, &summary, "\n\n", &text);
    outcome_clear(&summary);
    frame_rows(ui, frame_panel(ui, area, SUMMARY_WIDTH, SUMMARY_ROWS, TONE_BAD, "Game over"),
               text.bytes);
    text_free(&text);
}

static void draw_end(const BoardScreen *screen, Ui *ui, Rect area)
{
    const KeyTip tips[] = {
        {COMMAND_RESTART, "new run"},
        {COMMAND_BEST_RUNS, "best runs"},
        {COMMAND_CANCEL, screen->panel_hidden ? "summary" : "see the floor"},
        {COMMAND_BROWSE, "levels"},
        {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    if (!screen->panel_hidden)
        draw_summary((const RunSession *)screen->session, ui, area);
    frame_footer(ui, tips, COUNT_OF(tips));
}

static void draw_keys(const BoardScreen *screen, Ui *ui)
{
    const RunSession *dungeon = (const RunSession *)screen->session;
    const bool vaults = dungeon_run_of(&dungeon->session)->record.key.vaults,
               open = dungeon_run_stairs_open(dungeon_run_of(&dungeon->session));
    const bool hinting = screen->session->help.hinting;
    const KeyTip tips[] = {
        {hinting ? COMMAND_CONFIRM : COMMAND_UP, hinting ? "do it" : "move"},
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
    if (!pointer_footer(&screen->pointer, ui))
        frame_footer(ui, tips, COUNT_OF(tips));
}

/* The legend has the glyphs that the floor has, so with large squares it takes two rows. */
static void draw(void *self, Ui *ui)
{
    BoardScreen *screen = self;
    const RunSession *dungeon = (const RunSession *)screen->session;
    const DungeonRun *run = dungeon_run_of(&dungeon->session);
    Rect area = frame_body(ui);
    const bool has_legend = area.height > FLOOR_HEIGHT / 2;
    const Rect with_tall_legend = {area.x, area.y, area.width, area.height - 2};
    const Size size =
        board_view_size(session_viewpoint(screen->session), with_tall_legend, ui->sizes);
    area.height -= has_legend ? square_height(size) : 0;
    BoardView *view = board_screen_begin(screen);
    add_pieces(run, view);
    mark_danger(run, view);
    mark_player(run, &ui->theme, view);
    board_screen_draw(screen, ui, area);
    if (has_legend)
        draw_legend(dungeon, ui, area.y + area.height);
    draw_status(run, ui);
    if (dungeon_run_over(run))
        draw_end(screen, ui, area);
    else
        draw_keys(screen, ui);
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    BoardScreen *screen = self;
    return board_screen_input(screen, ui, input, command,
                              !dungeon_run_over(dungeon_run_of(screen->session)));
}

static double tick(void *self, Ui *ui, double now)
{
    return board_screen_tick(self, ui, now);
}

static const LegendEntry help_legend[] = {
    {LOOK_PLAYER, "you"},
    {LOOK_BAT, "bat"},
    {LOOK_BAT_ON_TARGET, "bat on target"},
    {LOOK_GOLD, "gold"},
    {LOOK_STAIRS_OPEN, "stairs"},
    {LOOK_STAIRS_LOCKED, "locked stairs"},
    {LOOK_WARNED, "a bat would bite you here"},
    {LOOK_DOORWAY, "doorway: crates cannot pass"},
    {LOOK_CRATE, "crate"},
    {LOOK_TARGET, "target"},
    {LOOK_CRATE_HOME, "crate on target"},
    {LOOK_PLAYER_ON_TARGET, "you on target"},
    {0, NULL},
};

static const HelpTopic help = {
    .title = "Help: the stairs open when every crate is on a target.",
    .notes =
        "Step into a bat to swat it, or push a crate onto it. A bat next to you bites, and nothing "
        "heals. Waiting costs 1 gold. Undo restores everything but hearts.\n\n"
        "Mouse: click a square to travel there, or a crate and then a square to send it.",
    .legend = help_legend,
};

void dungeon_screen_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_DUNGEON, draw, take_input, tick, free, &help};
    BoardScreen *screen = memory_new(1, sizeof *screen);
    screen->session = session;
    ui_push(ui, &ops, screen);
}
