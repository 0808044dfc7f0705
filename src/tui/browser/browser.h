/* The browser: packs, their levels, the endless supplies, nests and the dungeon. */
#ifndef TUI_BROWSER_BROWSER_H
#define TUI_BROWSER_BROWSER_H

#include "game/library/library.h"
#include "tui/browser/pane.h"
#include "tui/common/ui.h"

/* Opens at the library's current level. It returns the player's choice through ui_choose(). */
void browser_open(Ui *ui, Library *library, BrowserPane pane);

#endif
