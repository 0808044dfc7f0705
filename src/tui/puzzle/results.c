/* The results of a finished level. */
#include "tui/puzzle/results.h"

#include "tui/common/figure.h"
#include "tui/common/frame.h"

enum { NOW, BEST, PAR, COLUMNS };
enum { ROWS = 4, LABEL_WIDTH = 6, GAP = 2 };

typedef struct {
    const char *label;
    Figure figures[COLUMNS];
    const char *remark;
} ResultRow;

typedef struct {
    ResultRow rows[ROWS];
    int column_width, width;
} ResultTable;

static const Figure none = {"-"};

static ResultRow count_row(const char *label, uint32_t now, uint32_t best, uint32_t par)
{
    ResultRow row = {
        label,
        {figure_count(now), best ? figure_count(best) : none, par ? figure_count(par) : none},
        ""};
    if (now < par)
        row.remark = "under par!";
    else if (now < best)
        row.remark = "new best";
    else if (now == par)
        row.remark = "on par";
    return row;
}

static ResultRow time_row(const Finish *finish)
{
    const uint64_t now = finish->milliseconds, best = finish->best_milliseconds;
    return (ResultRow){"time",
                       {now ? figure_time(now) : none, best ? figure_time(best) : none, none},
                       best && (finish->better & BETTER_TIME) ? "new best" : ""};
}

static void widen(int *width, const char *text)
{
    if (*text && GAP + canvas_width(text) > *width)
        *width = GAP + canvas_width(text);
}

static ResultTable tabulate(const Finish *finish, const Par *par)
{
    ResultTable table = {
        .rows = {
            {"", {{"now"}, {"best"}, {"par"}}, ""},
            count_row("moves", finish->score.moves, finish->by_moves.moves, par->by_moves.moves),
            count_row("pushes", finish->score.pushes, finish->by_pushes.pushes,
                      par->by_pushes.pushes),
            time_row(finish),
        }};
    /* Praise is for the player's own play. */
    for (int i = 0; i < ROWS && finish->provenance != PROVENANCE_UNAIDED; i++)
        table.rows[i].remark = "";
    int remark_width = 0;
    for (const ResultRow *row = table.rows; row < table.rows + ROWS; row++) {
        for (int column = NOW; column < COLUMNS; column++)
            widen(&table.column_width, row->figures[column].text);
        widen(&remark_width, row->remark);
    }
    table.width = LABEL_WIDTH + COLUMNS * table.column_width + remark_width;
    return table;
}

Rect results_extent(const Finish *finish, const Par *par)
{
    return frame_panel_extent(tabulate(finish, par).width, ROWS);
}

void results_draw(Ui *ui, Rect area, const Finish *finish, const Par *par)
{
    static const char *const titles[] = {[PROVENANCE_UNAIDED] = "Solved",
                                         [PROVENANCE_IMPORTED] = "Solved, imported",
                                         [PROVENANCE_AIDED] = "Solved, with help"};
    const ResultTable table = tabulate(finish, par);
    const Rect inside =
        frame_panel(ui, area, table.width, ROWS, TONE_GOOD, titles[finish->provenance]);
    const int end = inside.x + inside.width;
    for (int i = 0; i < inside.height; i++) {
        const ResultRow *row = &table.rows[i];
        int x = inside.x + LABEL_WIDTH;
        frame_text(ui, inside.x, inside.y + i, end, TONE_QUIET, row->label);
        for (int column = NOW; column < COLUMNS; column++) {
            const char *text = row->figures[column].text;
            const Tone tone = column == NOW ? TONE_STRONG : TONE_PLAIN;
            x += table.column_width;
            frame_text(ui, x - canvas_width(text), inside.y + i, end, i == 0 ? TONE_QUIET : tone,
                       text);
        }
        frame_text(ui, x + GAP, inside.y + i, end, TONE_GOOD, row->remark);
    }
}
