/* The side panel of a puzzle, and the three shapes that the results of a win can take: that panel,
 * a box below the board, or a strip along its foot. */
#include "tui/puzzle/results.h"

#include "tui/common/frame.h"

/* The columns of the table of results. Its first row has the headings. */
enum { LABEL, NOW, BEST, PAR, REMARK };
enum { LABEL_WIDTH = 6, GAP = 2 };
enum { PANEL_WIDTH = 26, PANEL_ROWS = 10, GUTTER = 4 };
enum { STRIP_ROWS = 3, STRIP_COLUMN = 26 };

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* With a gap before it; 0 if it is empty. */
static int column_width(const TableCell (*table)[TABLE_COLUMNS], int column)
{
    int width = 0;
    for (int row = 0; row < TABLE_ROWS; row++) {
        const char *text = table[row][column].text;
        if (text && *text && GAP + canvas_width(text) > width)
            width = GAP + canvas_width(text);
    }
    return width;
}

static void draw_table(Ui *ui, const TableCell (*table)[TABLE_COLUMNS], int last_column, Rect area)
{
    for (int column = LABEL, x = area.x; column <= last_column; column++) {
        const int width = column == LABEL ? LABEL_WIDTH : column_width(table, column);
        for (int row = 0; row < TABLE_ROWS && row < area.height && width > 0; row++) {
            const TableCell cell = table[row][column];
            const int indent = column == LABEL    ? 0
                               : column == REMARK ? GAP
                                                  : width - canvas_width(cell.text);
            frame_text(ui, x + indent, area.y + row, area.x + area.width, cell.tone, cell.text);
        }
        x += width;
    }
}

static void draw_panel_in_play(Ui *ui, const Scene *scene, Rect panel)
{
    const int end = panel.x + panel.width, y = panel.y + TABLE_ROWS + 1;
    draw_table(ui, scene->records, PAR, panel);
    if (scene->last_verdict.phrase == SAY_NOTHING)
        return;
    const int x = frame_words(ui, panel.x, y, end, TONE_QUIET, message_of(SAY_VERDICT_HEADING));
    frame_words(ui, x + GAP, y, end, words_tone(scene->last_verdict), scene->last_verdict);
}

static void draw_panel_after_win(Ui *ui, const SceneEnding *ending, Rect panel)
{
    const int end = panel.x + panel.width;
    frame_text(ui, panel.x, panel.y, end, TONE_GOOD, ending->title);
    draw_table(ui, ending->table, PAR, (Rect){panel.x, panel.y + 2, panel.width, TABLE_ROWS});
    for (int row = 1, y = panel.y + TABLE_ROWS + 3; row < TABLE_ROWS; row++) {
        const TableCell *cells = ending->table[row];
        if (!*cells[REMARK].text)
            continue;
        frame_text(ui, panel.x, y, end, cells[LABEL].tone, cells[LABEL].text);
        frame_text(ui, panel.x + LABEL_WIDTH + GAP, y++, end, cells[REMARK].tone,
                   cells[REMARK].text);
    }
}

static int box_width(const SceneEnding *ending)
{
    int width = LABEL_WIDTH;
    for (int column = NOW; column <= REMARK; column++)
        width += column_width(ending->table, column);
    return width;
}

static void draw_box(Ui *ui, const SceneEnding *ending, Rect area)
{
    draw_table(ui, ending->table, REMARK,
               frame_panel(ui, area, box_width(ending), TABLE_ROWS, TONE_GOOD, ending->title));
}

/* A row of the table becomes a column of the strip. */
static void draw_strip(Ui *ui, const SceneEnding *ending, Rect area)
{
    const int left = area.x + (area.width - (TABLE_ROWS - 1) * STRIP_COLUMN) / 2;
    canvas_fill(ui->canvas, area, (Style){0});
    frame_text(ui, left, area.y, area.width, TONE_GOOD, ending->title);
    for (int row = 1; row < TABLE_ROWS; row++) {
        const TableCell *cells = ending->table[row], *headings = ending->table[0];
        const int start = left + (row - 1) * STRIP_COLUMN, end = start + STRIP_COLUMN;
        int x = frame_text(ui, start, area.y + 1, end, cells[LABEL].tone, cells[LABEL].text);
        x = frame_text(ui, x + 1, area.y + 1, end, cells[NOW].tone, cells[NOW].text);
        frame_text(ui, x + GAP, area.y + 1, end, cells[REMARK].tone, cells[REMARK].text);
        x = start;
        for (int column = BEST; column <= PAR; column++) {
            x = frame_text(ui, x, area.y + 2, end, headings[column].tone, headings[column].text);
            x = GAP +
                frame_text(ui, x + 1, area.y + 2, end, cells[column].tone, cells[column].text);
        }
    }
}

/* Draws the board, in the middle unless the panel needs it further left, and returns the panel. */
static Rect draw_board_beside_panel(BoardScreen *screen, Ui *ui, const Scene *scene, Rect board)
{
    const Rect body = frame_body(ui);
    const int spare = body.width - board.width;
    const int x = smaller(spare / 2, spare - GUTTER - PANEL_WIDTH);
    const int rows = board.height > PANEL_ROWS ? smaller(board.height, body.height) : PANEL_ROWS;
    board_screen_draw(screen, ui, scene, (Rect){0, body.y, board.width + 2 * x, body.height});
    const int down = (body.height - rows + 1) / 2;
    return (Rect){x + board.width + GUTTER, body.y + (down > 0 ? down : 1), PANEL_WIDTH,
                  PANEL_ROWS};
}

/* Draws the board, in the middle unless this many rows below need it higher, and returns those
 * rows. If it cannot leave them free, they cover its foot. */
static Rect draw_board_above(BoardScreen *screen, Ui *ui, const Scene *scene, Rect board, int rows)
{
    const Rect body = frame_body(ui);
    const int height = smaller(board.height, body.height), spare = body.height - height;
    const int down = spare < rows ? 0 : smaller((spare + 1) / 2, spare - rows);
    board_screen_draw(screen, ui, scene, (Rect){0, body.y + down, body.width, height});
    rows = smaller(rows, body.height);
    return (Rect){0, body.y + smaller(down + height, body.height - rows), body.width, rows};
}

/* Words beside the rows of a board would get in the way of a screen reader, or of copying it. */
void results_draw_with_board(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    const SceneEnding *ending = &scene->ending;
    const Region region = scene->board.region;
    const Rect body = frame_body(ui);
    const Rect board = viewport_extent(region, viewport_size(region, body, ui->sizes));
    const int box_rows = frame_panel_extent(0, TABLE_ROWS).height;
    const bool box_fits = board.height + box_rows <= body.height;
    const int below = (body.height - board.height) / 2;
    const bool strip_is_better = !box_fits || (below >= STRIP_ROWS && below < box_rows);
    const bool panel_fits =
        board.width + GUTTER + PANEL_WIDTH < body.width && PANEL_ROWS < body.height;
    const bool panel_wanted = !ui->theme.lettered && ui->theme.name != THEME_PLAIN;
    if (panel_fits && (panel_wanted || (ending->title && !box_fits))) {
        const Rect panel = draw_board_beside_panel(screen, ui, scene, board);
        if (ending->title)
            draw_panel_after_win(ui, ending, panel);
        else
            draw_panel_in_play(ui, scene, panel);
    } else if (!ending->title) {
        board_screen_draw(screen, ui, scene, body);
        frame_words_right(ui, body.y, body.width - 1, scene->verdict);
    } else if (!strip_is_better || body.width < (TABLE_ROWS - 1) * STRIP_COLUMN) {
        draw_box(ui, ending, draw_board_above(screen, ui, scene, board, box_rows));
    } else {
        draw_strip(ui, ending, draw_board_above(screen, ui, scene, board, STRIP_ROWS));
    }
}
