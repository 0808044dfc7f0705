/* The one renderer of boards: for every game, the editor and the previews. */
#ifndef TUI_COMMON_BOARD_VIEW_H
#define TUI_COMMON_BOARD_VIEW_H

#include "tui/common/viewport.h"

/* Aims the viewport, and draws what it shows. */
void board_view_draw(Viewport *viewport, const SceneBoard *board, Canvas *canvas,
                     const Theme *theme, Rect area, SizeRange sizes);

/* Names the columns and the rows of a board that has just been drawn: beside it if there is room,
 * and otherwise on its edge. */
void board_view_draw_rulers(const Viewport *viewport, const SceneBoard *board, Canvas *canvas,
                            const Theme *theme);

#endif
