/* The card at the end of a run. */
#include "tui/nests/end_card.h"

#include "game/nests/nests_messages.h"
#include "tui/common/frame.h"
#include "tui/nests/side_panel.h"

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

/* A column for each floor: its number, the stair that led to it, and the wounds taken there. */
static void draw_descent(Ui *ui, const NestsRun *run, Rect area)
{
    static const char *const labels[] = {"Floor", "Stair", "Wounds"};
    const int end = area.x + area.width;
    for (int row = 0; row < 3; row++)
        frame_text(ui, area.x, area.y + row, end, TONE_QUIET, labels[row]);
    for (int32_t i = 0; i < NESTS_FLOORS; i++) {
        const int x = area.x + FIRST_FIGURE_COLUMN + FIGURE_COLUMNS * i;
        const bool reached = i < run->record.floor_count;
        canvas_format(ui->canvas, x, area.y, end,
                      theme_style(&ui->theme, reached ? TONE_STRONG : TONE_QUIET), "%d", i + 1);
        if (reached && i > 0)
            frame_text(ui, x, area.y + 1, end, TONE_PLAIN,
                       run->record.floors[i].stair == STAIR_LOUD ? "L" : "q");
        if (reached)
            canvas_format(ui->canvas, x, area.y + 2, end,
                          theme_style(&ui->theme, run->wounds[i] > 0 ? TONE_BAD : TONE_QUIET),
                          run->wounds[i] > 0 ? "%d" : "-", run->wounds[i]);
    }
}

/* Returns the row after it. */
static int draw_score(Ui *ui, const NestsRun *run, Rect area)
{
    const Supplies *supplies = &run->state.supplies;
    const int end = area.x + area.width;
    int y = area.y;
    canvas_format(ui->canvas, area.x, y++, end, theme_style(&ui->theme, TONE_STRONG), "Score %u",
                  nests_run_result(run).score);
    canvas_format(ui->canvas, area.x, y++, end, (Style){0}, "%5d for %d gold",
                  POINTS_PER_GOLD * supplies->purse, supplies->purse);
    if (run->phase == NESTS_WON) {
        canvas_format(ui->canvas, area.x, y++, end, (Style){0}, "%5d for %d oil",
                      supplies->oil / OIL_PER_POINT, supplies->oil);
        canvas_format(ui->canvas, area.x, y++, end, (Style){0}, "%5d for %d %s",
                      POINTS_PER_HEART * supplies->hearts, supplies->hearts,
                      supplies->hearts == 1 ? "heart" : "hearts");
    }
    return y;
}

static Rect below(Rect area, int y)
{
    return (Rect){area.x, y, area.width, area.y + area.height - y};
}

void end_card_draw(Ui *ui, const NestsSession *nests, Rect area)
{
    const NestsRun *run = nests->run;
    const bool won = run->phase == NESTS_WON;
    int y = area.y;
    if (area.height >= PICTURE_ROWS + 1 + WORDS_ROWS) {
        for (int row = 0; row < PICTURE_ROWS; row++)
            frame_text(ui, area.x, y++, area.x + area.width, won ? TONE_DOUBT : TONE_QUIET,
                       (won ? victory : grave)[row]);
        y++;
    }
    Outcome words = {0};
    outcome_say(&words, nests_say_fate(run));
    y = side_panel_draw_messages(ui, &words, below(area, y));
    if (area.height >= WORDS_ROWS) {
        draw_descent(ui, run, below(area, y + 1));
        y += 5;
    }
    y = draw_score(ui, run, below(area, y));
    nests_say_summary(&nests->base, &words.said);
    side_panel_draw_messages(ui, &words, below(area, y + (area.height >= WORDS_ROWS)));
}
