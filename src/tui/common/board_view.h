/* A board in a window: centred, at the size that suits, and scrolled in jumps. */
#ifndef TUI_COMMON_BOARD_VIEW_H
#define TUI_COMMON_BOARD_VIEW_H

#include "rules/dungeon.h"
#include "tui/common/theme.h"

/* Zeroed, it is ready for use; zero it again for a new level. For each frame call
 * board_view_set(), change any `looks`, and call board_view_draw(). */
typedef struct {
    const Level *level;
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

/* Adds bats, gold and stairs. */
void board_view_add_dungeon(BoardView *view, const Position *position, const DungeonState *state);

void board_view_draw(BoardView *view, Canvas *canvas, const Theme *theme, Rect area,
                     SizeRange sizes);

/* The size that board_view_draw() would choose, and the columns and rows of a whole board. */
Size board_view_size(const Level *level, Rect area, SizeRange sizes);
Rect board_view_extent(const Level *level, Size size);

/* The square last drawn at a cell of the screen, or NO_SQUARE. */
Square board_view_square_at(const BoardView *view, int x, int y);

#endif
