/* Laying out the results of a finished level. */
#include "tui/puzzle/results.h"

#include "tui/common/frame.h"

/* A row is a label, three figures and a remark. */
enum { FIGURES = 3, REMARK = FIGURES + 1, LABEL_WIDTH = 6, GAP = 2 };

/* The widest of these columns, with a gap before it; 0 if they are empty. */
static int column_width(const SceneEnding *ending, int first, int last)
{
    int width = 0;
    for (int row = 0; row < TABLE_ROWS; row++) {
        for (int column = first; column <= last; column++) {
            const char *text = ending->table[row][column].text;
            if (*text && GAP + canvas_width(text) > width)
                width = GAP + canvas_width(text);
        }
    }
    return width;
}

/* Where the board and its results go. */
typedef struct {
    Rect board, results;
} FinishLayout;

/* The board stays where it is if the results fit under it. Otherwise it makes way, upward or to the
 * left, or large squares shrink. Only when none of that will do is it covered. */
static FinishLayout lay_out_finish(Region region, Rect body, SizeRange sizes, Rect panel)
{
    const Size size = viewport_size(region, body, sizes);
    for (Size tried = size;; tried = SIZE_NORMAL) {
        const Rect board = viewport_extent(region, tried);
        const int spare_rows = body.height - board.height - panel.height;
        const int spare_columns = body.width - board.width - GAP - panel.width;
        if (spare_rows >= 0 && board.width <= body.width) {
            const int centred = (body.height - board.height + 1) / 2;
            const int y = body.y + (centred < spare_rows ? centred : spare_rows);
            return (FinishLayout){{body.x, y, body.width, board.height},
                                  {body.x, y + board.height, body.width, panel.height}};
        }
        if (spare_columns >= 0 && board.height <= body.height) {
            const int x = body.x + spare_columns / 2;
            return (FinishLayout){{x, body.y, board.width, body.height},
                                  {x + board.width + GAP, body.y, panel.width, body.height}};
        }
        if (tried != SIZE_LARGE || sizes.least == SIZE_LARGE)
            break;
    }
    const int height = panel.height < body.height ? panel.height : body.height;
    return (FinishLayout){body, {body.x, body.y + body.height - height, body.width, height}};
}

void results_draw(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    const SceneEnding *ending = &scene->ending;
    const int figure_width = column_width(ending, 1, FIGURES);
    const int width = LABEL_WIDTH + FIGURES * figure_width + column_width(ending, REMARK, REMARK);
    const FinishLayout layout = lay_out_finish(scene->board.region, frame_body(ui), ui->sizes,
                                               frame_panel_extent(width, TABLE_ROWS));
    board_screen_draw(screen, ui, scene, layout.board);

    const Rect inside =
        frame_panel(ui, layout.results, width, TABLE_ROWS, TONE_GOOD, ending->title);
    for (int row = 0; row < inside.height; row++) {
        for (int column = 0; column <= REMARK; column++) {
            const TableCell cell = ending->table[row][column];
            const int x = column == 0 ? 0
                          : column < REMARK
                              ? LABEL_WIDTH + column * figure_width - canvas_width(cell.text)
                              : LABEL_WIDTH + FIGURES * figure_width + GAP;
            frame_text(ui, inside.x + x, inside.y + row, inside.x + inside.width, cell.tone,
                       cell.text);
        }
    }
}
