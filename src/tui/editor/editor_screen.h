/* The editor's screen. */
#ifndef TUI_EDITOR_EDITOR_SCREEN_H
#define TUI_EDITOR_EDITOR_SCREEN_H

#include "tui/common/ui.h"

void editor_screen_open(Ui *ui, Session *session);

#endif
