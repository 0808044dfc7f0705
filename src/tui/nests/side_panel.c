/* The status line and the side panel. Each figure keeps its column and most text is plain, so that
 * a turn changes few cells and sends few bytes. */
#include "tui/nests/side_panel.h"

#include <inttypes.h>
#include <stdlib.h>

#include "game/nests/nests_messages.h"
#include "tui/common/frame.h"
#include "tui/nests/pieces.h"

/* From these widths on there is room for the whole status line, and for whole words in it. */
enum { ROOMY = 78, WORDY = 44 };

static int draw_counter(Ui *ui, int x, const char *label, Tone tone, int32_t figure, int digits)
{
    const int width = canvas_bounds(ui->canvas).width;
    x = canvas_format(ui->canvas, x, 0, width, theme_style(&ui->theme, TONE_QUIET), "%.*s",
                      width >= WORDY ? WORDY : 1, label);
    return canvas_format(ui->canvas, x + (width >= WORDY), 0, width, theme_style(&ui->theme, tone),
                         "%-*d", digits, figure) +
           1;
}

static int draw_heart_symbols(Ui *ui, int x, int32_t hearts)
{
    for (int32_t i = 0; i < hearts || i < NESTS_START_HEARTS; i++)
        x = frame_text(ui, x, 0, ROOMY, i < hearts ? TONE_BAD : TONE_QUIET,
                       theme_symbol(&ui->theme, i < hearts ? SYMBOL_HEART : SYMBOL_HEART_LOST));
    return x + 2;
}

void side_panel_draw_status(Ui *ui, const NestsRun *run)
{
    const int width = canvas_bounds(ui->canvas).width;
    const Supplies *supplies = &run->state.supplies;
    const NestsKey key = run->record.key;
    int x = draw_counter(ui, 1, "Floor", TONE_STRONG, run->floor->number, 1);
    if (width >= ROOMY)
        x = canvas_format(ui->canvas, x, 0, width, theme_style(&ui->theme, TONE_QUIET), "of %d  ",
                          NESTS_FLOORS);
    x = draw_counter(ui, x, "Hearts", supplies->hearts > 1 ? TONE_STRONG : TONE_BAD,
                     supplies->hearts, 1);
    if (width >= ROOMY)
        x = draw_heart_symbols(ui, x, supplies->hearts);
    x = draw_counter(ui, x, "Oil", supplies->oil > NESTS_LOW_OIL ? TONE_PLAIN : TONE_BAD,
                     supplies->oil, width >= ROOMY ? 4 : 3);
    x = draw_counter(ui, x, "Gold", TONE_STRONG, supplies->purse, 2);
    if (supplies->oil == 0 && run->phase == NESTS_PLAYING)
        x = draw_counter(ui, x, "Wound in", TONE_BAD, DARK_TURNS_PER_WOUND - supplies->dark_turns,
                         2);
    Text seed = {0};
    text_format(&seed, "%s %" PRIu32 " (generator %" PRIu32 ")",
                key.attempt > 1 ? "Practice"
                : key.daily     ? "Daily"
                                : "Seed",
                key.seed, run->record.generator);
    if (x + (int)seed.length < width)
        frame_text(ui, width - 1 - (int)seed.length, 0, width, TONE_QUIET, seed.bytes);
    text_free(&seed);
}

/* Draws a message with another phrase in place of its own. Returns the column after it. */
static int draw_words(Ui *ui, int x, int y, int end, Tone tone, Message message)
{
    Text words = {0};
    ui_words(ui, message, &words);
    x = frame_text(ui, x, y, end, tone, text_string(&words));
    text_free(&words);
    return x;
}

/* A monster's glyph is always the one that is awake, since it serves as a legend. */
static int entry_look(const Nest *nest, bool shut)
{
    if (nest->monster != NOWHERE)
        return MONSTER_LOOK(nest->kind, POSE_AWAKE);
    return shut ? LOOK_CRATE_HOME : NEST_LOOK(nest->kind, COUNT_NONE);
}

static void draw_nest(Ui *ui, const NestsRun *run, const Nest *nest, Size size, Rect row)
{
    const Message intent = nests_say_intent(&run->state, &run->position, nest);
    const int look = entry_look(nest, intent.phrase == SAY_IS_SHUT);
    const int end = row.x + row.width;
    const int x = frame_legend(ui, row.x, row.y, pieces_glyph(&ui->theme, look, size), "");
    const int after_name =
        draw_words(ui, x, row.y, end, TONE_PLAIN, SAY_INTENT_NAME(nests_say_actor(nest)));
    draw_words(ui, row.height > 1 ? x : after_name + 1, row.y + row.height - 1, end, TONE_PLAIN,
               intent);
}

static void draw_unsafe_moves(Ui *ui, const NestsRun *run, Rect line)
{
    static const char *const names[] = {[MOVE_UP] = "up",
                                        [MOVE_DOWN] = "down",
                                        [MOVE_LEFT] = "left",
                                        [MOVE_RIGHT] = "right",
                                        [MOVE_WAIT] = "wait"};
    const uint32_t moves = nests_say_wounding_moves(run);
    const int end = line.x + line.width;
    int x = frame_text(ui, line.x, line.y, end, TONE_QUIET, "Unsafe:");
    if (!moves)
        frame_text(ui, x + 1, line.y, end, TONE_PLAIN, "none");
    for (Move move = MOVE_UP; move <= MOVE_WAIT; move++)
        if (moves & 1U << move)
            x = frame_text(ui, x + 1, line.y, end, TONE_PLAIN, names[move]);
}

static void draw_tool(Ui *ui, const Supplies *supplies, int32_t slot, Rect row)
{
    const ToolKind tool = (ToolKind)supplies->tools[slot];
    const int end = row.x + row.width;
    const Tone tone = supplies->purse >= tool_price(tool) ? TONE_STRONG : TONE_QUIET;
    const int x = frame_text(ui, row.x, row.y, end, TONE_KEY,
                             ui_key(ui, slot == 0 ? COMMAND_FIRST_TOOL : COMMAND_SECOND_TOOL).text);
    canvas_format(ui->canvas, x + 1, row.y, end, theme_style(&ui->theme, tone), "%s, %d gold",
                  tool_name(tool), tool_price(tool));
    if (row.height > 1)
        frame_text(ui, x + 1, row.y + 1, end, TONE_PLAIN, words_plain(nests_say_tool_effect(tool)));
}

void side_panel_draw(Ui *ui, const NestsRun *run, const BoardView *view, Rect area)
{
    const Supplies *supplies = &run->state.supplies;
    const int nests = run->state.nest_count;
    const int tools = (supplies->tools[0] != TOOL_NONE) + (supplies->tools[1] != TOOL_NONE);
    /* Two rows for each entry if they fit, and a blank row after each nest if that fits too. */
    const int rows = 2 * (nests + tools) + 2 <= area.height ? 2 : 1;
    const int gap = view->size == SIZE_LARGE && 3 * nests + 2 * tools + 2 <= area.height;
    const Size size = view->size == SIZE_LARGE && rows == 1 ? SIZE_NORMAL : view->size;
    const int bottom = area.y + area.height;
    Rect row = {area.x, area.y, area.width, rows};
    for (int i = 0; i < nests && row.y < bottom; i++, row.y += rows + gap)
        draw_nest(ui, run, &run->state.nests[i], size, row);
    row.y += rows > 1 && !gap;
    if (row.y < bottom)
        draw_unsafe_moves(ui, run, row);
    row.y += 1 + (row.y + 2 + rows * tools <= bottom);
    for (int32_t slot = 0; slot < tools && row.y < bottom; slot++, row.y += rows)
        draw_tool(ui, supplies, slot, row);
}

int side_panel_draw_messages(Ui *ui, Outcome *outcome, Rect area)
{
    int y = area.y;
    for (size_t i = 0; i < outcome->said.count; i++) {
        const Tone tone = words_tone(outcome->said.items[i]);
        Text words = {0};
        if (tone != TONE_NARRATION)
            ui_words(ui, outcome->said.items[i], &words);
        for (const char *rest = text_string(&words); *rest && y < area.y + area.height; y++) {
            char *line = frame_take_line(&rest, area.width);
            frame_text(ui, area.x, y, area.x + area.width, tone, line);
            free(line);
        }
        text_free(&words);
    }
    outcome_clear(outcome);
    return y;
}
