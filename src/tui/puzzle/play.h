/* The puzzle screen. */
#ifndef TUI_PUZZLE_PLAY_H
#define TUI_PUZZLE_PLAY_H

#include "formats/model/collection.h"
#include "tui/common/ui.h"

/* Takes over the collection and opens a level of it, counting from 1; with 0, the one last played.
 * `name` is what the browser calls the collection. */
void play_open(Ui *ui, Collection *collection, const char *name, size_t level);

/* Opens the browser at its list of packs, over a puzzle screen for what is chosen there. */
void play_browse(Ui *ui);

#endif
