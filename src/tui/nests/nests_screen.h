/* The screen of a run of nests. */
#ifndef TUI_NESTS_NESTS_SCREEN_H
#define TUI_NESTS_NESTS_SCREEN_H

#include "tui/common/board_screen.h"

extern const ScreenLayout nests_layout;

#endif
