/* The panel that sets a finished level's moves, pushes and time beside the best and par. */
#ifndef TUI_PUZZLE_RESULTS_H
#define TUI_PUZZLE_RESULTS_H

#include "game/puzzle/puzzle.h"
#include "tui/common/ui.h"

/* The columns and rows that the panel takes. `par` is zeroed if the level has none. */
Rect results_extent(const Finish *finish, const Par *par);

/* Draws it in the middle of the area. */
void results_draw(Ui *ui, Rect area, const Finish *finish, const Par *par);

#endif
