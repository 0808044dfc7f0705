/* How far the player has got with a level, as a sign and in words. */
#ifndef TUI_COMMON_BADGE_H
#define TUI_COMMON_BADGE_H

#include "game/library/catalogue.h"
#include "tui/common/ui.h"

typedef struct {
    const char *sign;
    Tone tone;
    const char *words;
} Badge;

/* Both strings are "" for a level that has not been touched. */
Badge badge_for(const Theme *theme, Grade grade);

/* What follows a result to say where it came from; "" for an unaided one. */
const char *badge_source_sign(Provenance provenance);

/* Draws every badge with its words from row `top`, and returns how many rows they take. */
int badge_draw_legend(Ui *ui, int top);

#endif
