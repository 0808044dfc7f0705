/* The puzzle screen. */
#ifndef TUI_PUZZLE_PUZZLE_SCREEN_H
#define TUI_PUZZLE_PUZZLE_SCREEN_H

#include "tui/common/ui.h"

/* Shows a session of SCOPE_PUZZLE, which must outlast the screen. */
void puzzle_screen_open(Ui *ui, Session *session);

#endif
