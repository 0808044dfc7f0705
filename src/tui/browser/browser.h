/* The browser: packs, their levels, the endless supply and the dungeon. */
#ifndef TUI_BROWSER_BROWSER_H
#define TUI_BROWSER_BROWSER_H

#include "game/library/library.h"
#include "tui/common/ui.h"

typedef enum { BROWSE_PACKS, BROWSE_LEVELS } BrowserPane;

/* Opens at the library's current level. It closes once the player has chosen another. If the
 * screen below is `unseen`, being there only for that level, backing out closes it too. */
void browser_open(Ui *ui, Library *library, BrowserPane pane, bool unseen);

#endif
