/* The screen of a level's history: its rows, a preview of the selected one, and a timeline. */
#ifndef TUI_PUZZLE_HISTORY_SCREEN_H
#define TUI_PUZZLE_HISTORY_SCREEN_H

#include "tui/common/ui.h"

/* The session must have opened its history. */
void history_screen_open(Ui *ui, Session *session);

#endif
