/* Which part of a board is on the screen, where, and at what size. */
#ifndef TUI_COMMON_VIEWPORT_H
#define TUI_COMMON_VIEWPORT_H

#include "game/scene/scene_board.h"
#include "tui/common/theme.h"

/* The sizes to choose from. The largest at which the whole board fits is used. */
typedef struct {
    Size least, most;
} SizeRange;

/* Zeroed, it is ready for use. */
typedef struct {
    Size size;
    Region shown;            /* of the board */
    Rect cells;              /* of the screen, which that part takes */
    Rect arrows[DIRECTIONS]; /* the squares that were drawn with an arrow to more of the board */
    bool panned;             /* it follows the focus again only once that has moved */

    /* What it was last aimed with. */
    uint32_t board_number;
    bool on_plane;
    Region frame;
    Place focus;
    Rect area;
    SizeRange sizes;
} Viewport;

/* A board in play is centred in the area, and scrolls in jumps. One on a plane fills the area, and
 * holds still while it grows and shrinks, so that the mouse stays on the square that it points at.
 */
void viewport_aim(Viewport *viewport, const SceneBoard *board, Rect area, SizeRange sizes);

/* Whether some of a region is out of view on this side. */
bool viewport_hides(const Viewport *viewport, Region region, Move side);

/* Moves the view by half its size, or as far as the board goes. Returns whether it moved. */
bool viewport_pan(Viewport *viewport, Move way);

/* The size that a board in play would be given. */
Size viewport_size(Region board, Rect area, SizeRange sizes);

/* The columns and rows of a whole board. */
Rect viewport_extent(Region board, Size size);

/* Where a place is or, if it is scrolled out of view, the nearest one in view. */
Rect viewport_cell(const Viewport *viewport, Place place);

/* The place at a cell of the screen. Beyond the edge, that is the nearest one on a plane, and one
 * that is on no board otherwise. */
Place viewport_place_at(const Viewport *viewport, int x, int y);

#endif
