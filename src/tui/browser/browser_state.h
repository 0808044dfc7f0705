/* The browser's state, shared by browser.c and the browser_*.c files that are its parts. */
#ifndef TUI_BROWSER_BROWSER_STATE_H
#define TUI_BROWSER_BROWSER_STATE_H

#include "game/library/catalogue.h"
#include "game/library/menu.h"
#include "tui/browser/pane.h"
#include "tui/common/ui.h"

typedef enum { PROMPT_NONE, PROMPT_SEARCH, PROMPT_NUMBER } Prompt;

typedef struct {
    size_t selected, top; /* rows */
} ListPlace;

typedef struct {
    Library *library;
    BrowserPane pane;
    ListPlace places[2]; /* by pane */
    Text searches[2];    /* by pane */
    Menu *menu;          /* NULL until the packs are first listed */

    /* While levels are listed. */
    Shelf *shelf;
    Catalogue *catalogue;
    int title_width; /* of the widest among those levels */
    bool has_pars;

    Prompt prompt;
    Text number;
    Rect list; /* where the rows were last drawn */
} Browser;

enum { USUAL_SIZE_WIDTH = 16 }; /* of a level's size in words, which stands in for no title */

/* browser.c */

size_t browser_rows(const Browser *browser);

/* What is being typed, or has been searched for, with `mark` after it; or SAY_NOTHING. */
Message browser_prompt(const Browser *browser, const char *mark);

/* browser_draw.c */

void browser_draw(void *self, Ui *ui);

/* browser_preview.c */

void browser_preview(Browser *browser, Ui *ui, Rect area);

#endif
