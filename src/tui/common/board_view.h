/* A board in a window: centred, at the size that suits, and scrolled in jumps. */
#ifndef TUI_COMMON_BOARD_VIEW_H
#define TUI_COMMON_BOARD_VIEW_H

#include "game/session/viewpoint.h"
#include "rules/position.h"
#include "tui/common/theme.h"

/* Draws the looks from LOOK_COUNT up, which a screen may define for pieces of its own. */
typedef Glyph OwnGlyphs(const Theme *theme, int look, Size size);

/* Zeroed, it is ready for use. For each frame call board_view_set(), change any `looks`, and call
 * board_view_draw(). Squares are the level's, however the view is turned. */
typedef struct {
    const Level *level;
    Orientation orientation;
    OwnGlyphs *own_glyphs;            /* may be NULL */
    uint8_t looks[LEVEL_MAX_SQUARES]; /* a Look for each square */
    Square focus;                     /* kept in view; the player unless changed */
    Square cursor;                    /* drawn highlighted; none unless changed */
    /* Where the last frame was drawn. */
    Size size;
    Rect shown;
    int32_t first_column, first_row;
} BoardView;

/* The sizes to choose from. The largest at which the whole board fits is used. */
typedef struct {
    Size least, most;
} SizeRange;

/* Gives each square the look of what is on it. */
void board_view_set(BoardView *view, const Level *level, const Position *position);

/* Forgets the last frame, for a new level. */
void board_view_reset(BoardView *view);

/* Shows only the walls that touch floor, as suits a map that is dug out of rock. */
void board_view_hide_rock(BoardView *view);

void board_view_draw(BoardView *view, Canvas *canvas, const Theme *theme, Rect area,
                     SizeRange sizes);

/* The size that board_view_draw() would choose, and the columns and rows of a whole board. */
Size board_view_size(Viewpoint viewpoint, Rect area, SizeRange sizes);
Rect board_view_extent(Viewpoint viewpoint, Size size);

/* Where a square was last drawn or, if it is scrolled out of view, the nearest place in view. */
Rect board_view_cell(const BoardView *view, Square square);

/* The square last drawn at a cell of the screen, or NO_SQUARE. */
Square board_view_square_at(const BoardView *view, int x, int y);

#endif
