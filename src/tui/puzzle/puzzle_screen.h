/* The screen of a puzzle session. */
#ifndef TUI_PUZZLE_PUZZLE_SCREEN_H
#define TUI_PUZZLE_PUZZLE_SCREEN_H

#include "tui/common/board_screen.h"

extern const ScreenLayout puzzle_layout;

/* The level, its title and pack, and the counters. */
void puzzle_draw_top_line(Ui *ui, const Scene *scene);

#endif
