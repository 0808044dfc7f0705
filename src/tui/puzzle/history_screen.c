/* Laying the history out, and turning clicks into its actions. */
#include "tui/puzzle/history_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/common/board_screen.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"
#include "tui/common/present.h"
#include "tui/puzzle/puzzle_screen.h"
#include "tui/puzzle/timeline.h"

enum { LEAST_LIST = 30, MOST_LIST = 56, GAP = 2, RULER = 3, DEEPEST = 5 };

typedef struct {
    BoardScreen preview;
    bool scrubbing; /* the mouse was pressed on the timeline */
    Rect list, bar; /* where they were last drawn */
    size_t top;     /* the first line of the list that was */
} HistoryScreen;

/* The list has a line for each row, and before the first solution a heading. */
static size_t line_of(const SceneHistory *history, size_t row)
{
    return row + history->rows[row].is_solution;
}

/* Whether the line of the tree at this depth goes on below a row. */
static bool goes_on(const SceneHistory *history, size_t row, int32_t depth)
{
    while (++row < history->row_count && history->rows[row].depth > depth)
        continue;
    return row < history->row_count && history->rows[row].depth == depth;
}

static void draw_row(Ui *ui, const SceneHistory *history, size_t index, Rect line)
{
    const SceneRow *row = &history->rows[index];
    const bool selected = index == history->selected;
    const Tone tone = selected ? TONE_SELECTED : TONE_PLAIN, quiet = selected ? tone : TONE_QUIET;
    const int end = line.x + line.width, figures = end - canvas_width(row->figures);
    if (selected) {
        canvas_fill(ui->canvas, line, theme_style(&ui->theme, tone));
        frame_text(ui, line.x, line.y, end, tone, ">");
        ui_rest_cursor(ui, line.x, line.y);
    }
    int x = line.x + 2;
    for (int32_t depth = row->depth > DEEPEST ? row->depth - DEEPEST + 1 : 1; depth <= row->depth;
         depth++, x += 2) {
        const bool more = goes_on(history, index, depth);
        if (more || depth == row->depth)
            frame_text(ui, x, line.y, end, quiet,
                       theme_symbol(&ui->theme, depth < row->depth ? SYMBOL_BAR
                                                : more             ? SYMBOL_BRANCH
                                                                   : SYMBOL_LAST_BRANCH));
    }
    frame_words(ui, x, line.y, figures - 1, tone, row->name);
    frame_text(ui, figures, line.y, end, quiet, row->figures);
}

static void draw_list(HistoryScreen *screen, Ui *ui, const SceneHistory *history)
{
    const Rect list = screen->list;
    const size_t shown = list.height > 0 ? (size_t)list.height : 1,
                 selected = line_of(history, history->selected);
    if (selected < screen->top || selected >= screen->top + shown)
        screen->top = selected > shown / 2 ? selected - shown / 2 : 0;
    for (size_t row = 0; row < history->row_count; row++) {
        const size_t line = line_of(history, row) - screen->top;
        const int y = list.y + (int)line;
        if (row > 0 && history->rows[row].is_solution && !history->rows[row - 1].is_solution &&
            line - 1 < shown)
            frame_words(ui, list.x, y - 1, list.x + list.width, TONE_STRONG,
                        message_of(SAY_SOLUTIONS_TITLE));
        if (line < shown)
            draw_row(ui, history, row, (Rect){list.x, y, list.width, 1});
    }
}

/* The list gets what the board leaves at its usual size, within bounds. */
static int list_width(const Scene *scene, int window)
{
    const int left =
        window - viewport_extent(scene->board.region, SIZE_NORMAL).width - GAP - 2 * RULER;
    const int most = window / 2 < MOST_LIST ? window / 2 : MOST_LIST;
    return window < 2 * LEAST_LIST ? window / 2
           : left < LEAST_LIST     ? LEAST_LIST
           : left > most           ? most
                                   : left;
}

static void draw(void *self, Ui *ui)
{
    HistoryScreen *screen = self;
    Scene scene;
    session_scene(screen->preview.session, &scene);
    const Rect body = frame_body(ui);
    const int width = list_width(&scene, body.width), height = body.height - TIMELINE_ROWS - 1;
    screen->list = (Rect){1, body.y + 1, width - 1, height - 1};
    screen->bar = (Rect){1, body.y + height, body.width - 2, 1};
    if (scene.history.rows && height > 1 && body.width > 2 * GAP) {
        puzzle_draw_top_line(ui, &scene);
        board_screen_draw(&screen->preview, ui, &scene,
                          (Rect){width + GAP, body.y, body.width - width - GAP, height});
        frame_words(ui, 1, body.y, width, TONE_STRONG, message_of(SAY_HISTORY_TITLE));
        draw_list(screen, ui, &scene.history);
        timeline_draw(ui, screen->bar, &scene);
    }
    frame_footer(ui, scene.offers, scene.offer_count);
    scene_free(&scene);
}

/* A click selects a row, and a click on the selected row goes there. */
static Action click_in_list(const HistoryScreen *screen, const SceneHistory *history, int y)
{
    for (size_t row = 0; row < history->row_count; row++)
        if (line_of(history, row) == screen->top + (size_t)(y - screen->list.y))
            return row == history->selected ? (Action){.command = COMMAND_CONFIRM}
                                            : (Action){ACTION_SELECT, .number = row + 1};
    return (Action){0};
}

/* The wheel goes through the list while it is over that, and otherwise along the timeline. */
static Action action_for(HistoryScreen *screen, const SceneHistory *history, const Input *input,
                         Command command)
{
    const bool in_list = rect_holds(screen->list, input->x, input->y);
    const bool wheel = input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN;
    if (wheel)
        command = input->kind == INPUT_WHEEL_UP ? (in_list ? COMMAND_UP : COMMAND_RUN_LEFT)
                                                : (in_list ? COMMAND_DOWN : COMMAND_RUN_RIGHT);
    if (input->kind != INPUT_DRAG)
        screen->scrubbing = input->kind == INPUT_PRESS && input->y >= screen->bar.y &&
                            input->y < screen->bar.y + TIMELINE_ROWS;
    if (screen->scrubbing)
        return (Action){ACTION_JUMP,
                        .number = timeline_move_at(screen->bar, history->length, input->x)};
    if (input->kind == INPUT_PRESS && in_list)
        return click_in_list(screen, history, input->y);
    const long by = command == COMMAND_FIRST || command == COMMAND_LAST
                        ? 0
                        : page_scroll(&(Input){0}, command, screen->list.height);
    if (by != 0)
        return (Action){ACTION_SELECT,
                        .number =
                            page_move_selection(history->selected, by, history->row_count) + 1};
    return (Action){.command = input->kind == INPUT_RIGHT_CLICK ? COMMAND_CANCEL : command};
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    HistoryScreen *screen = self;
    Session *session = screen->preview.session;
    Scene scene;
    session_scene(session, &scene);
    const Action action = action_for(screen, &scene.history, input, command);
    scene_free(&scene);
    return (action.kind != ACTION_COMMAND || action.command != COMMAND_NONE) &&
           present_action(ui, session, action);
}

static double tick(void *self, Ui *ui, double now)
{
    const HistoryScreen *screen = self;
    return present_tick(ui, screen->preview.session, now);
}

static const HelpTopic help = {
    .title = "Help: the history of this level",
    .notes = "Up and down choose a line of play, a bookmark or a solution. A line stands under the "
             "one that it "
             "leaves, with the moves that are its own. Left and right go along it, and the run "
             "keys go by a "
             "push. Your game changes only when you confirm.\n\n"
             "Mouse: click a row, and again to go there. Click or drag on the timeline.\n\n"
             "A review is free. Using a solution that is not yours makes the game count as aided.",
};

void history_screen_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_HISTORY, draw, take_input, tick, free, &help};
    HistoryScreen *screen = memory_new(1, sizeof *screen);
    screen->preview.session = session;
    ui_push(ui, &ops, screen);
}
