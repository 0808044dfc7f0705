/* The browser's state, shared by browser.c and the browser_*.c files that are its parts. */
#ifndef TUI_BROWSER_BROWSER_STATE_H
#define TUI_BROWSER_BROWSER_STATE_H

#include "game/library/catalogue.h"
#include "tui/browser/browser.h"

typedef enum { PROMPT_NONE, PROMPT_SEARCH, PROMPT_NUMBER } Prompt;

typedef struct {
    size_t selected, top; /* rows */
} ListPlace;

typedef struct {
    Library *library;
    BrowserPane pane;
    ListPlace places[2]; /* by pane. The packs are the library's shelves, and then the dungeon */
    size_t *solved;      /* by shelf: 1 more than how many levels are, or 0 until counted */
    Shelf *shelf;        /* whose levels are listed */
    Catalogue *catalogue;
    int title_width; /* of the widest among those levels */
    bool has_pars;
    Prompt prompt;
    Text search, number;
    Rect list; /* where the rows were last drawn */
    BoardView preview;
} Browser;

/* browser.c */
size_t browser_rows(const Browser *browser);

/* browser_draw.c */
void browser_draw(void *self, Ui *ui);

/* browser_preview.c */
void browser_preview(Browser *browser, Ui *ui, Rect area);

/* A level's size and crates, which also stand in for a missing title. */
typedef struct {
    char text[48];
} Facts;
enum { USUAL_FACTS_WIDTH = 16 };
Facts browser_facts(const Standing *standing);

#endif
