/* The list of a level's solutions. */
#ifndef TUI_PUZZLE_SOLUTIONS_SCREEN_H
#define TUI_PUZZLE_SOLUTIONS_SCREEN_H

#include "tui/common/ui.h"

/* The session is of SCOPE_PUZZLE, and has a board. */
void solutions_screen_open(Ui *ui, Session *session);

#endif
