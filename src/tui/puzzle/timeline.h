/* The history's timeline: a bar with a review's marks, and below it the cursor and a legend. */
#ifndef TUI_PUZZLE_TIMELINE_H
#define TUI_PUZZLE_TIMELINE_H

#include "tui/common/ui.h"

enum { TIMELINE_ROWS = 2 };

/* `bar` is the upper row. */
void timeline_draw(Ui *ui, Rect bar, const Scene *scene);

/* The move at a column of the screen; beyond the bar, that at its nearer end. */
size_t timeline_move_at(Rect bar, size_t length, int x);

#endif
