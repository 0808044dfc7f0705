/* The badges that the browser gives to levels. */
#include "tui/common/badge.h"

#include "base/memory.h"
#include "tui/common/frame.h"

enum { BADGE_STARTED, BADGE_AIDED, BADGE_SOLVED, BADGE_PAR, BADGE_UNPLAYABLE };

static const Badge badges[] = {
    [BADGE_STARTED] = {SYMBOL_STARTED, TONE_PLAIN, "started"},
    [BADGE_AIDED] = {SYMBOL_AIDED, TONE_DOUBT, "solved with help"},
    [BADGE_SOLVED] = {SYMBOL_SOLVED, TONE_GOOD, "solved"},
    [BADGE_PAR] = {SYMBOL_PAR, TONE_GOOD, "solved in par moves"},
    [BADGE_UNPLAYABLE] = {SYMBOL_FAULT, TONE_BAD, "unplayable"},
};

const Badge *badge_for(const Standing *standing)
{
    if (!standing->playable)
        return &badges[BADGE_UNPLAYABLE];
    switch (standing->mark) {
    case MARK_STARTED:
        return &badges[BADGE_STARTED];
    case MARK_SOLVED_AIDED:
        return &badges[BADGE_AIDED];
    case MARK_SOLVED:
        return &badges[standing->best.moves <= standing->par.moves ? BADGE_PAR : BADGE_SOLVED];
    default:
        return NULL;
    }
}

int badge_draw_legend(Ui *ui, int top)
{
    const int end = canvas_bounds(ui->canvas).width;
    int x = 1, y = top + 1;
    for (const Badge *badge = badges; badge < badges + COUNT_OF(badges); badge++) {
        if (x > 1 && x + 2 + canvas_width(badge->words) > end) {
            x = 1;
            y++;
        }
        x = frame_text(ui, x, y, end, badge->tone, theme_symbol(&ui->theme, badge->symbol));
        x = frame_text(ui, x + 1, y, end, TONE_PLAIN, badge->words) + 2;
    }
    return y + 1 - top;
}
