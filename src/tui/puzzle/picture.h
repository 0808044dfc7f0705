/* Drawing the puzzle screen. */
#ifndef TUI_PUZZLE_PICTURE_H
#define TUI_PUZZLE_PICTURE_H

#include "tui/common/board_screen.h"

/* `dead_squares` are those to shade, by square, or NULL. */
void picture_draw(BoardScreen *screen, const bool *dead_squares, Ui *ui);

#endif
