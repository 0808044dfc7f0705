/* A window onto the plane that a level is drawn on. Unlike a view for play, it holds still while
 * the board grows and shrinks, so that the mouse stays on the square that it points at. */
#ifndef TUI_EDITOR_PLANE_VIEW_H
#define TUI_EDITOR_PLANE_VIEW_H

#include "game/editor/editor_state.h"
#include "tui/common/ui.h"

/* The editor's own looks. */
enum { LOOK_UNUSED_FLOOR = LOOK_COUNT, LOOK_UNUSED_CRATE, LOOK_GAP, LOOK_IMAGE, LOOK_UNKNOWN };

/* Zeroed, it is ready for use. */
typedef struct {
    Rect area;    /* of the screen, in the last frame */
    Region shown; /* of the plane, likewise */
    Size size;
    SizeRange sizes;
    uint32_t board_number; /* of the level that it was last centred on */
    bool dead[LEVEL_MAX_SQUARES], unused[LEVEL_MAX_SQUARES];
} PlaneView;

/* Draws the board, with its marks and any shape under way, and rests the cursor on it. */
void plane_view_draw(PlaneView *view, const Editor *editor, Ui *ui, Rect area);

/* The place at a cell of the screen, or the nearest one that is shown. */
Place plane_view_place_at(const PlaneView *view, int x, int y);

/* The look of an XSB character. */
Look plane_view_look(char piece);

/* As OwnGlyphs, for any look. */
Glyph plane_view_glyph(const Theme *theme, int look, Size size);

#endif
