/* How far the player has got with a level, as a sign and in words. */
#ifndef TUI_COMMON_BADGE_H
#define TUI_COMMON_BADGE_H

#include "game/library/catalogue.h"
#include "tui/common/ui.h"

typedef struct {
    Symbol symbol;
    Tone tone;
    const char *words;
} Badge;

/* NULL for a playable level that has not been touched. */
const Badge *badge_for(const Standing *standing);

/* Draws every badge with its words from row `top`, and returns how many rows they take. */
int badge_draw_legend(Ui *ui, int top);

#endif
