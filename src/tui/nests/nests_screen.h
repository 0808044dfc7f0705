/* The screen that shows a run of nests. */
#ifndef TUI_NESTS_NESTS_SCREEN_H
#define TUI_NESTS_NESTS_SCREEN_H

#include "tui/common/ui.h"

/* The session must be of SCOPE_NESTS, and must outlast the screen. */
void nests_screen_open(Ui *ui, Session *session);

#endif
