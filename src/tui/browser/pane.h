/* The browser's two lists. */
#ifndef TUI_BROWSER_PANE_H
#define TUI_BROWSER_PANE_H

typedef enum { BROWSE_PACKS, BROWSE_LEVELS } BrowserPane;

#endif
