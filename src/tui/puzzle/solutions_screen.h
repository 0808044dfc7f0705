/* The list of a level's solutions. */
#ifndef TUI_PUZZLE_SOLUTIONS_SCREEN_H
#define TUI_PUZZLE_SOLUTIONS_SCREEN_H

#include "tui/common/ui.h"

/* The session is of SCOPE_PUZZLE. False if it has no board, and so no list. */
bool solutions_screen_open(Ui *ui, Session *session);

#endif
