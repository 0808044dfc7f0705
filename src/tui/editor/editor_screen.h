/* The editor's screen. */
#ifndef TUI_EDITOR_EDITOR_SCREEN_H
#define TUI_EDITOR_EDITOR_SCREEN_H

#include "tui/common/board_screen.h"

extern const ScreenLayout editor_layout;

#endif
