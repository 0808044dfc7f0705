/* Drawing one square, in whichever way the theme and its size call for. */
#ifndef TUI_COMMON_SQUARE_VIEW_H
#define TUI_COMMON_SQUARE_VIEW_H

#include "tui/art/painter.h"
#include "tui/common/theme.h"

/* `on_plane` is as in a SceneBoard. */
void square_view_draw(Canvas *canvas, const Theme *theme, const SquareInView *view, bool on_plane,
                      Size size, Rect cell);

/* Draws a square on its own, as in a legend. Returns the column after it. */
int square_view_draw_sample(Canvas *canvas, const Theme *theme, SceneSquare square, Size size,
                            int x, int y);

#endif
