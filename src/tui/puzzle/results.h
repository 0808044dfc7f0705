/* A puzzle's board, with its figures in whatever room it leaves. */
#ifndef TUI_PUZZLE_RESULTS_H
#define TUI_PUZZLE_RESULTS_H

#include "tui/common/board_screen.h"

/* In play the figures are par, the best results and the verdict, and after a win they are its
 * results. The board never gives up any of its size for them. */
void results_draw_with_board(BoardScreen *screen, Ui *ui, const Scene *scene);

#endif
