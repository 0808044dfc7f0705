/* A finished level: its board, and the panel that sets its figures beside the best and par. */
#ifndef TUI_PUZZLE_RESULTS_H
#define TUI_PUZZLE_RESULTS_H

#include "tui/common/board_screen.h"

void results_draw(BoardScreen *screen, Ui *ui, const Scene *scene);

#endif
