/* Each figure keeps its column, so that a turn changes few cells and sends few bytes. */
#include "tui/common/counters.h"

#include <inttypes.h>

#include "tui/common/frame.h"

int counters_draw(Ui *ui, int x, Counter counter, int wordy, int digits)
{
    if (!counter.label)
        return x;
    const int width = canvas_bounds(ui->canvas).width;
    x = canvas_format(ui->canvas, x, 0, width, theme_style(&ui->theme, TONE_QUIET), "%.*s",
                      width >= wordy ? wordy : 1, counter.label);
    return 1 + canvas_format(ui->canvas, x + (width >= wordy), 0, width,
                             theme_style(&ui->theme, counter.tone), "%-*" PRId64, digits,
                             counter.value);
}

int counters_draw_hearts(Ui *ui, int x, Counter hearts)
{
    if (canvas_bounds(ui->canvas).width < ROOMY_COLUMNS)
        return x;
    for (int64_t i = 0; i < hearts.value || i < hearts.most; i++)
        x = frame_text(
            ui, x, 0, ROOMY_COLUMNS, i < hearts.value ? TONE_BAD : TONE_QUIET,
            theme_symbol(&ui->theme, i < hearts.value ? SYMBOL_HEART : SYMBOL_HEART_LOST));
    return x + 2;
}
