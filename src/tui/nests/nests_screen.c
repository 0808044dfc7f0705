/* The nests screen: a room beside its panel, or the two rooms to choose between. */
#include "tui/nests/nests_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/nests/nests_messages.h"
#include "game/nests/nests_state.h"
#include "tui/common/board_screen.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"
#include "tui/nests/end_card.h"
#include "tui/nests/pieces.h"
#include "tui/nests/side_panel.h"

enum { GUTTER = 3, LESSON_ROWS = 3, PANEL_ROWS = 14, END_CARD_ROWS = 20, STAIR_TEXT_ROWS = 4 };

typedef struct {
    BoardScreen board;
    BoardView stair_views[STAIRS];
    Rect stair_areas[STAIRS]; /* where each was last drawn, for a click */
} NestsScreen;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Where the room and its panel go. The panel is beside the room if it fits, or else below it. */
typedef struct {
    Rect room, panel;
} NestsLayout;

static NestsLayout lay_out(const Ui *ui, Viewpoint viewpoint, Rect area, int panel_rows)
{
    const Rect left = {0, 0, area.width - SIDE_PANEL_WIDTH - GUTTER - 1, area.height};
    const Rect extent = board_view_extent(viewpoint, board_view_size(viewpoint, left, ui->sizes));
    if (extent.width > left.width) {
        const int rows = smaller(NESTS_HEIGHT, area.height);
        return (NestsLayout){{area.x, area.y, area.width, rows},
                             {area.x + 1, area.y + rows, area.width - 2, area.height - rows}};
    }
    const int x = area.x + (left.width - extent.width + 1) / 2;
    const int room_rows = smaller(extent.height, area.height);
    const int rows = smaller(panel_rows > room_rows ? panel_rows : room_rows, area.height);
    const int y = area.y + (area.height - rows + 1) / 2;
    return (NestsLayout){
        {x, y + (rows - room_rows) / 2, extent.width, room_rows},
        {x + extent.width + GUTTER, y, SIDE_PANEL_WIDTH, area.y + area.height - y}};
}

/* A hint's marks know only plain targets, so the nest that it ends on is left as one. */
static void draw_room(NestsScreen *screen, Ui *ui, Rect area)
{
    const Session *session = screen->board.session;
    const NestsRun *run = nests_session_read(session)->run;
    BoardView *view = board_screen_begin(&screen->board);
    if (run->phase != NESTS_WON)
        pieces_add(view, &run->position, &run->state);
    const uint32_t wounding = nests_say_wounding_moves(run);
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        if (wounding & 1U << way)
            pieces_mark_unsafe(view, nests_neighbour(run->position.player, way));
    if (session->help.hinting) {
        uint8_t *end = &view->looks[session->help.hint.destination];
        *end = *end >= LOOK_NEST && *end < LOOK_MONSTER ? LOOK_TARGET : *end;
    }
    if (run->state.supplies.hearts == 0)
        view->looks[run->position.player] = LOOK_FALLEN;
    board_screen_draw(&screen->board, ui, area);
}

static void draw_floor(NestsScreen *screen, Ui *ui)
{
    const Session *session = screen->board.session;
    const NestsRun *run = nests_session_read(session)->run;
    Rect area = frame_body(ui);
    Outcome lessons = {0};
    nests_say_lessons(run, &lessons);
    if (lessons.said.count > 0 && area.height >= 2 * NESTS_HEIGHT + LESSON_ROWS) {
        Text words = {0};
        area.height -= LESSON_ROWS + 1;
        ui_outcome_words(ui, &lessons, " ", &words);
        outcome_clear(&lessons);
        outcome_say(&lessons, SAY_TEXT(words.bytes));
        side_panel_draw_messages(ui, &lessons,
                                 (Rect){1, area.y + area.height + 1, area.width - 2, LESSON_ROWS});
        text_free(&words);
    }
    outcome_clear(&lessons);
    const NestsLayout layout = lay_out(ui, session_viewpoint(session), area, PANEL_ROWS);
    draw_room(screen, ui, layout.room);
    side_panel_draw(ui, run, &screen->board.view, layout.panel);

    const KeyTip tips[] = {
        session->help.hinting ? (KeyTip){COMMAND_CONFIRM, "do it"} : (KeyTip){COMMAND_UP, "move"},
        {COMMAND_WAIT, "wait"},
        {COMMAND_UNDO, "undo"},
        {COMMAND_CHECK, "check (3 oil)"},
        {COMMAND_HINT, "hint (8 oil)"},
        {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    if (!pointer_footer(&screen->board.pointer, ui))
        frame_footer(ui, tips, COUNT_OF(tips));
}

/* The title, then the room, then as much as fits of what the stair offers. */
static void draw_stair(NestsScreen *screen, Ui *ui, Stair stair, Rect area)
{
    const NestsSession *nests = nests_session_read(screen->board.session);
    const RoomPreview *room = &nests->landing.rooms[stair];
    const Position *start = history_position(room->history);
    const bool selected = stair == nests->selected;
    const Viewpoint viewpoint = {.level = room->level};
    const Rect most = {0, 0, area.width, area.height - 1 - STAIR_TEXT_ROWS};
    const Rect extent = board_view_extent(viewpoint, board_view_size(viewpoint, most, ui->sizes));
    const int width = smaller(SIDE_PANEL_WIDTH, area.width - 1);
    const int x = area.x + (area.width - width + 1) / 2;
    const int spare = area.height - 1 - extent.height - STAIR_TEXT_ROWS;
    const int y = area.y + (spare > 0 ? spare / 2 : 0);
    screen->stair_areas[stair] = area;

    Text title = {0};
    ui_words(ui,
             SAY_STAIR_TITLE(stair == STAIR_LOUD ? SAY_LOUD_STAIR : SAY_QUIET_STAIR,
                             room->floor.nests[0].refill),
             &title);
    const Style style = theme_style(&ui->theme, selected ? TONE_SELECTED : TONE_PLAIN);
    canvas_fill(ui->canvas, (Rect){x, y, width, 1}, style);
    canvas_format(ui->canvas, x, y, x + width, style, "%s %s",
                  selected ? theme_symbol(&ui->theme, SYMBOL_MORE_RIGHT) : " ", title.bytes);
    text_free(&title);
    if (selected)
        ui_rest_cursor(ui, x, y);

    BoardView *view = &screen->stair_views[stair];
    const int rows = smaller(extent.height, area.height - 1);
    board_view_set(view, room->level, start);
    pieces_add(view, start, &room->state);
    board_view_draw(view, ui->canvas, &ui->theme, (Rect){x, y + 1, width, rows}, ui->sizes);
    ui->legend_size = view->size;

    Outcome offer = {0};
    nests_say_stair(nests->run, &room->floor, &offer);
    side_panel_draw_messages(ui, &offer,
                             (Rect){x, y + 1 + rows, width, area.y + area.height - y - 1 - rows});
}

/* A window too narrow for both stairs shows the one that is selected. */
static void draw_stairs(NestsScreen *screen, Ui *ui)
{
    static const KeyTip tips[] = {
        {COMMAND_UP, "choose"}, {COMMAND_CONFIRM, "go down"}, {COMMAND_BEST_RUNS, "best runs"},
        {COMMAND_HELP, "help"}, {COMMAND_QUIT, "quit"},
    };
    const Rect area = frame_body(ui);
    const int half = area.width / 2;
    screen->stair_areas[STAIR_QUIET] = screen->stair_areas[STAIR_LOUD] = (Rect){0};
    if (half > SIDE_PANEL_WIDTH) {
        const int width = smaller(half, SIDE_PANEL_WIDTH + 2 * GUTTER);
        draw_stair(screen, ui, STAIR_QUIET, (Rect){half - width, area.y, width, area.height});
        draw_stair(screen, ui, STAIR_LOUD, (Rect){half, area.y, width, area.height});
    } else {
        draw_stair(screen, ui, nests_session_read(screen->board.session)->selected, area);
    }
    frame_footer(ui, tips, COUNT_OF(tips));
}

static void draw_end(NestsScreen *screen, Ui *ui)
{
    static const KeyTip tips[] = {
        {COMMAND_RESTART, "new run"},     {COMMAND_SHARE, "copy result"},
        {COMMAND_BEST_RUNS, "best runs"}, {COMMAND_BROWSE, "levels"},
        {COMMAND_HELP, "help"},           {COMMAND_QUIT, "quit"},
    };
    const Session *session = screen->board.session;
    const NestsLayout layout =
        lay_out(ui, session_viewpoint(session), frame_body(ui), END_CARD_ROWS);
    draw_room(screen, ui, layout.room);
    end_card_draw(ui, nests_session_read(session), layout.panel);
    frame_footer(ui, tips, COUNT_OF(tips));
}

static void draw(void *self, Ui *ui)
{
    NestsScreen *screen = self;
    const NestsRun *run = nests_session_read(screen->board.session)->run;
    side_panel_draw_status(ui, run);
    if (run->phase == NESTS_PLAYING)
        draw_floor(screen, ui);
    else if (run->phase == NESTS_CHOOSING)
        draw_stairs(screen, ui);
    else
        draw_end(screen, ui);
}

/* A click selects a stair, and a click on the selected one takes it. */
static bool click_stair(NestsScreen *screen, Ui *ui, const Input *input)
{
    Session *session = screen->board.session;
    for (Stair stair = STAIR_QUIET; stair <= STAIR_LOUD; stair++) {
        if (!rect_holds(screen->stair_areas[stair], input->x, input->y))
            continue;
        const Command select = stair == STAIR_LOUD ? COMMAND_RIGHT : COMMAND_LEFT;
        const bool again = stair == nests_session_read(session)->selected;
        return present_action(ui, session, (Action){.command = again ? COMMAND_CONFIRM : select});
    }
    return false;
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    NestsScreen *screen = self;
    const NestsPhase phase = nests_session_read(screen->board.session)->run->phase;
    if (phase == NESTS_CHOOSING && input->kind == INPUT_PRESS)
        return click_stair(screen, ui, input);
    return board_screen_input(&screen->board, ui, input, command, phase == NESTS_PLAYING);
}

static double tick(void *self, Ui *ui, double now)
{
    NestsScreen *screen = self;
    return board_screen_tick(&screen->board, ui, now);
}

static const LegendEntry legend[] = {
    {LOOK_PLAYER, "you"},
    {LOOK_CRATE, "crate"},
    {NEST_LOOK(MONSTER_BEETLE, 3), "nest, due in 3"},
    {LOOK_CRATE_HOME, "shut nest"},
    {MONSTER_LOOK(MONSTER_BAT, POSE_AWAKE), "bat"},
    {MONSTER_LOOK(MONSTER_BEETLE, POSE_AWAKE), "beetle"},
    {MONSTER_LOOK(MONSTER_BOAR, POSE_AWAKE), "boar"},
    {MONSTER_LOOK(MONSTER_BEETLE, POSE_RESTING), "resting"},
    {LOOK_CHARGE_LINE + MOVE_RIGHT, "boar's line"},
    {LOOK_WARNED, "unsafe step"},
    {LOOK_TAR, "tar"},
    {LOOK_BELL, "bell"},
    {0},
};

static const HelpTopic help = {
    .title = "Nests",
    .notes = "Cover every nest with a crate, on nine floors. Nothing is random: after each of your "
             "turns the nests act in the order of the panel. A crate pushed onto a monster crushes "
             "it, for 1 gold. A step into a bat swats it, and one into a beetle or a boar swaps "
             "places. A move that would be wounded needs a second press.\n\n"
             "A turn burns 1 oil, and with none every tenth turn costs a heart. Undo restores all "
             "but hearts and oil. The solver speaks of the crates, not of the monsters.\n\n"
             "A win scores 2 for each gold, 10 for each heart and 1 for every 4 oil.",
    .legend = legend,
    .own_glyphs = pieces_glyph,
};

void nests_screen_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_NESTS, draw, take_input, tick, free, &help};
    NestsScreen *screen = memory_new(1, sizeof *screen);
    screen->board.session = session;
    ui_push(ui, &ops, screen);
}
