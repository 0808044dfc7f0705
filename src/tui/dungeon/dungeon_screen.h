/* The dungeon screen. */
#ifndef TUI_DUNGEON_DUNGEON_SCREEN_H
#define TUI_DUNGEON_DUNGEON_SCREEN_H

#include "tui/common/ui.h"

/* Shows a session of SCOPE_DUNGEON, which must outlast the screen. */
void dungeon_screen_open(Ui *ui, Session *session);

#endif
