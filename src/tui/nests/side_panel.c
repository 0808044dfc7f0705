/* The side panel. Most of its text is plain, so that a turn sends few bytes. */
#include "tui/nests/side_panel.h"

#include "tui/common/frame.h"

#define LARGEST_SAMPLE ((Size)4)

/* A small square has no room for its number, so there the entry names the square. */
static void draw_nest(Ui *ui, const SceneEntry *nest, Size size, bool two_rows, Rect row)
{
    const int end = row.x + row.width, y = row.y + (row.height - 1 - two_rows) / 2;
    SceneSquare sample = nest->sample;
    sample.marks |= ui->theme.thrifty ? MARK_HATCHED : 0; /* which hides a count that changes */
    const int x = frame_legend(ui, row.x, row.y, sample, size, "");
    const int after_name =
        frame_words(ui, x, y, end, TONE_PLAIN,
                    size == SIZE_SMALL ? SAY_ENTRY_AT(nest->name, nest->place) : nest->name);
    frame_words(ui, two_rows ? x : after_name + 1, y + two_rows, end, TONE_PLAIN, nest->detail);
}

static void draw_unsafe_moves(Ui *ui, uint32_t moves, Rect line)
{
    static const char *const names[] = {[MOVE_UP] = "up",
                                        [MOVE_DOWN] = "down",
                                        [MOVE_LEFT] = "left",
                                        [MOVE_RIGHT] = "right",
                                        [MOVE_WAIT] = "wait"};
    const int end = line.x + line.width;
    int x = frame_text(ui, line.x, line.y, end, TONE_QUIET, "Unsafe:");
    if (!moves)
        frame_text(ui, x + 1, line.y, end, TONE_PLAIN, "none");
    for (Move move = MOVE_UP; move <= MOVE_WAIT; move++)
        if (moves & 1U << move)
            x = frame_text(ui, x + 1, line.y, end, TONE_PLAIN, names[move]);
}

static void draw_tool(Ui *ui, const SceneEntry *tool, Rect row)
{
    const int end = row.x + row.width;
    const int x = 1 + frame_text(ui, row.x, row.y, end, TONE_KEY, ui_key(ui, tool->command).text);
    frame_words(ui, x, row.y, end, tool->lit ? TONE_STRONG : TONE_QUIET, tool->name);
    if (row.height > 1)
        frame_words(ui, x, row.y + 1, end, TONE_PLAIN, tool->detail);
}

/* The rows that all the entries take, if a nest has `nest_rows` and a tool `tool_rows`. */
static int rows_needed(const Scene *scene, int nest_rows, int tool_rows)
{
    return scene->piece_count * nest_rows + (int)scene->counts.count + 2 +
           scene->tool_count * tool_rows;
}

void side_panel_draw(Ui *ui, const Scene *scene, Size size, Rect area)
{
    const int bottom = area.y + area.height;
    /* Two rows of words for each entry if they fit, and a blank row after a nest if that does. */
    const int rows = rows_needed(scene, 2, 2) <= area.height ? 2 : 1;
    size = size_at_most(size, rows == 1 ? SIZE_NORMAL : LARGEST_SAMPLE);
    while (size > SIZE_LARGE && rows_needed(scene, square_height(size) + 1, 2) > area.height)
        size--;
    const int gap =
        size >= SIZE_LARGE && rows_needed(scene, square_height(size) + 1, 2) <= area.height;
    Rect row = {area.x, area.y, area.width, size > SIZE_LARGE ? square_height(size) : rows};
    for (int i = 0; i < scene->piece_count && row.y < bottom; i++, row.y += row.height + gap)
        draw_nest(ui, &scene->pieces[i], size, rows > 1, row);
    row.y += rows > 1 && !gap;
    if (row.y < bottom)
        draw_unsafe_moves(ui, scene->unsafe_moves, row);
    row.y++;
    row.height = bottom - row.y;
    frame_messages(ui, &row, &scene->counts);
    row.y += row.y + 1 + rows * scene->tool_count <= bottom;
    row.height = rows;
    for (int i = 0; i < scene->tool_count && row.y < bottom; i++, row.y += rows)
        draw_tool(ui, &scene->tools[i], row);
}

/* The end of a run */

enum { PICTURE_ROWS = 6, WORDS_ROWS = 13, FIRST_FIGURE_COLUMN = 9, FIGURE_COLUMNS = 3 };

/* clang-format off */
static const char *const victory[PICTURE_ROWS] = {
    "   .     *    \\(@@)/    *     .",
    "      *        +--+        *",
    "  *     .  +--++--++--+  .     *",
    "       +--++--++--++--++--+",
    "       +--++--++--++--++--+",
    "          V I C T O R Y",
};

static const char *const grave[PICTURE_ROWS] = {
    "            .-------.",
    "           /  R.I.P. \\",
    "           |         |",
    "           |  (x x)  |  +--+",
    "       \\|/ |         |  +--+",
    "    ~~~~~~~~~~~~~~~~~~~~~~~~~~",
};

/* clang-format on */

static void skip_rows(Rect *area, int rows)
{
    area->y += rows;
    area->height -= rows;
}

static void draw_descent(Ui *ui, const SceneEnding *ending, Rect *area)
{
    skip_rows(area, 1);
    for (int row = 0; row < TABLE_ROWS && ending->table[row][0].text; row++, skip_rows(area, 1)) {
        for (int column = 0; column < TABLE_COLUMNS; column++) {
            const TableCell cell = ending->table[row][column];
            const int x = column > 0 ? FIRST_FIGURE_COLUMN + FIGURE_COLUMNS * (column - 1) : 0;
            if (cell.text)
                frame_text(ui, area->x + x, area->y, area->x + area->width, cell.tone, cell.text);
        }
    }
    skip_rows(area, 1);
}

void side_panel_draw_ending(Ui *ui, const SceneEnding *ending, Rect area)
{
    /* Par's row and the news of a rank each take one more. */
    const int rows = WORDS_ROWS + 2 * (ending->table[TABLE_ROWS - 1][0].text != NULL);
    const bool roomy = area.height >= rows;
    if (area.height >= PICTURE_ROWS + rows) {
        for (int row = 0; row < PICTURE_ROWS; row++)
            frame_text(ui, area.x, area.y + row, area.x + area.width,
                       ending->won ? TONE_DOUBT : TONE_QUIET, (ending->won ? victory : grave)[row]);
        skip_rows(&area, PICTURE_ROWS + (area.height > PICTURE_ROWS + rows));
    }
    frame_messages(ui, &area, &ending->fate);
    if (roomy)
        draw_descent(ui, ending, &area);
    frame_messages(ui, &area, &ending->score);
    skip_rows(&area, roomy);
    frame_messages(ui, &area, &ending->summary);
}
