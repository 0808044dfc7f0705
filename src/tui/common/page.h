/* A screen of text that scrolls, and closes on any other key. */
#ifndef TUI_COMMON_PAGE_H
#define TUI_COMMON_PAGE_H

#include "tui/common/ui.h"

/* Draws a page's whole contents from row `top`, which may be above the screen, and returns how many
 * rows they take. */
typedef int PageBody(Ui *ui, const void *contents, int top);

/* Takes over `contents`, and releases them with free(). The title must outlast the page. */
void page_open(Ui *ui, const char *title, PageBody *body, void *contents);

/* How many rows of a page the window shows. */
int page_rows(const Ui *ui);

/* A page of wrapped text. */
void page_open_text(Ui *ui, const char *title, const char *text);

/* Has the digit keys of the page on top give the game this command, for that row of a table. */
void page_open_rows_by(Ui *ui, Command command);

/* Draws wrapped text from row `top`, and returns how many rows it takes. */
int page_paragraphs(Ui *ui, const char *text, int top);

/* How many rows a key or the wheel moves through a list that shows `rows` at a time. It is 0 if
 * the input is not of that kind, and very large for either end. */
long page_scroll(const Input *input, Command command, int rows);

/* The row of a list that is `by` rows on from the selected one, or the end that is nearest. */
size_t page_move_selection(size_t selected, long by, size_t count);

#endif
