/* The screen of a dungeon run. */
#ifndef TUI_DUNGEON_DUNGEON_SCREEN_H
#define TUI_DUNGEON_DUNGEON_SCREEN_H

#include "tui/common/board_screen.h"

extern const ScreenLayout dungeon_layout;

#endif
