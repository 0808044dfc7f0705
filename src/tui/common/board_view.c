/* Drawing a board. */
#include "tui/common/board_view.h"

#include "formats/model/board.h"

/* In a window narrower than this, a board that must scroll anyway has small squares. */
enum { NARROW = 40, SCROLL_MARGIN = 3 };

static bool touches_floor(const Level *level, Square square)
{
    for (Move vertical = MOVE_UP; vertical <= MOVE_LEFT; vertical++) {
        const Square middle =
            vertical == MOVE_LEFT ? square : level_neighbour(level, square, vertical);
        if (middle != NO_SQUARE &&
            (level_has(level, middle, TILE_FLOOR) ||
             level_has(level, level_neighbour(level, middle, MOVE_LEFT), TILE_FLOOR) ||
             level_has(level, level_neighbour(level, middle, MOVE_RIGHT), TILE_FLOOR)))
            return true;
    }
    return false;
}

static Look puzzle_look(const Level *level, const Position *position, Square square)
{
    switch (board_character(level, position, square)) {
    case '#':
        return LOOK_WALL;
    case '@':
        return LOOK_PLAYER;
    case '+':
        return LOOK_PLAYER_ON_TARGET;
    case '$':
        return LOOK_CRATE;
    case '*':
        return LOOK_CRATE_HOME;
    case '.':
        return LOOK_TARGET;
    default:
        return level_has(level, square, TILE_FLOOR) ? LOOK_FLOOR : LOOK_OUTSIDE;
    }
}

void board_view_hide_rock(BoardView *view)
{
    const Level *level = view->level;
    for (Square square = 0; square < level_squares(level); square++)
        if (!level_has(level, square, TILE_FLOOR))
            view->looks[square] = touches_floor(level, square) ? LOOK_WALL : LOOK_OUTSIDE;
}

void board_view_reset(BoardView *view)
{
    view->shown = (Rect){0};
    view->first_column = view->first_row = 0;
}

static Viewpoint viewpoint_of(const BoardView *view)
{
    return (Viewpoint){view->level, view->orientation};
}

void board_view_set(BoardView *view, const Level *level, const Position *position)
{
    view->level = level;
    view->focus = position->player;
    view->cursor = NO_SQUARE;
    for (Square square = 0; square < level_squares(level); square++)
        view->looks[square] = (uint8_t)puzzle_look(level, position, square);
}

Rect board_view_extent(Viewpoint viewpoint, Size size)
{
    return (Rect){0, 0, viewpoint_width(viewpoint) * square_width(size),
                  viewpoint_height(viewpoint) * square_height(size)};
}

/* Small squares are no help to a board that is too tall, or too wide even for them. */
Size board_view_size(Viewpoint viewpoint, Rect area, SizeRange sizes)
{
    const int32_t width = viewpoint_width(viewpoint);
    Size size = SIZE_NORMAL;
    if (rect_fits(board_view_extent(viewpoint, SIZE_LARGE), area))
        size = SIZE_LARGE;
    else if (width * square_width(SIZE_NORMAL) > area.width &&
             (width <= area.width || area.width < NARROW))
        size = SIZE_SMALL;
    return size < sizes.least ? sizes.least : size > sizes.most ? sizes.most : size;
}

/* The first of `span` squares to show. It holds still until the focus nears an edge, and then
 * centres it, since a scroll costs as many bytes as ten steps. */
static int32_t scroll(int32_t first, int32_t span, int32_t total, int32_t focus)
{
    const int32_t margin = span / 4 < SCROLL_MARGIN ? span / 4 : SCROLL_MARGIN;
    if (focus < first + margin || focus >= first + span - margin)
        first = focus - span / 2;
    if (first > total - span)
        first = total - span;
    return first > 0 ? first : 0;
}

static void draw_square(const BoardView *view, Canvas *canvas, const Theme *theme, Square square,
                        int x, int y)
{
    const Look look = view->looks[square];
    const bool pointed = square == view->cursor;
    if (look == LOOK_OUTSIDE && !pointed)
        return;
    Glyph glyph = look < LOOK_COUNT ? theme_glyph(theme, look, view->size)
                                    : view->own_glyphs(theme, (int)look, view->size);
    if (pointed && (look == LOOK_WALL || look == LOOK_OUTSIDE || look_is_bare(look)))
        glyph = theme_glyph(theme, LOOK_CURSOR, view->size);
    if (pointed)
        glyph.style = theme_style(theme, TONE_SELECTED);
    const int end = x + square_width(view->size);
    canvas_text(canvas, x, y, end, glyph.style, glyph.rows[0]);
    if (view->size != SIZE_LARGE)
        return;
    const Square below =
        level_neighbour(view->level, square, viewpoint_move(viewpoint_of(view), MOVE_DOWN));
    if (look == LOOK_WALL && !pointed && (below == NO_SQUARE || view->looks[below] != LOOK_WALL))
        glyph.style = theme_wall_face(theme);
    canvas_text(canvas, x, y + 1, end, glyph.style, glyph.rows[1]);
}

/* An arrow in the middle of each edge that has more of the board beyond it. */
static void draw_arrows(const BoardView *view, Canvas *canvas, const Theme *theme, int32_t columns,
                        int32_t rows)
{
    const Rect at = view->shown;
    const struct {
        bool more;
        int x, y;
    } edges[DIRECTIONS] = {
        {view->first_row > 0, at.x + at.width / 2, at.y},
        {view->first_row + rows < viewpoint_height(viewpoint_of(view)), at.x + at.width / 2,
         at.y + at.height - 1},
        {view->first_column > 0, at.x, at.y + at.height / 2},
        {view->first_column + columns < viewpoint_width(viewpoint_of(view)), at.x + at.width - 1,
         at.y + at.height / 2},
    };
    for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++)
        if (edges[side].more &&
            board_view_square_at(view, edges[side].x, edges[side].y) != view->focus)
            canvas_text(canvas, edges[side].x, edges[side].y, edges[side].x + 1,
                        theme_style(theme, TONE_SELECTED),
                        theme_symbol(theme, SYMBOL_MORE_UP + (unsigned)side));
}

static int32_t at_most(int32_t value, int32_t most)
{
    return value < most ? value : most;
}

void board_view_draw(BoardView *view, Canvas *canvas, const Theme *theme, Rect area,
                     SizeRange sizes)
{
    const Viewpoint viewpoint = viewpoint_of(view);
    view->size = board_view_size(viewpoint, area, sizes);
    const int width = square_width(view->size), height = square_height(view->size);
    const int32_t columns = at_most(area.width / width, viewpoint_width(viewpoint));
    const int32_t rows = at_most(area.height / height, viewpoint_height(viewpoint));
    view->shown =
        (Rect){area.x + (area.width - columns * width) / 2,
               area.y + (area.height - rows * height + 1) / 2, columns * width, rows * height};
    if (columns <= 0 || rows <= 0)
        return;
    const Place focus = viewpoint_place(viewpoint, view->focus);
    view->first_column =
        scroll(view->first_column, columns, viewpoint_width(viewpoint), focus.column);
    view->first_row = scroll(view->first_row, rows, viewpoint_height(viewpoint), focus.row);
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++)
            draw_square(view, canvas, theme,
                        viewpoint_square(
                            viewpoint, (Place){view->first_column + column, view->first_row + row}),
                        view->shown.x + column * width, view->shown.y + row * height);
    draw_arrows(view, canvas, theme, columns, rows);
}

Rect board_view_cell(const BoardView *view, Square square)
{
    const Place place = viewpoint_place(viewpoint_of(view), square);
    const int width = square_width(view->size), height = square_height(view->size);
    const int x = at_most((place.column - view->first_column) * width, view->shown.width - width);
    const int y = at_most((place.row - view->first_row) * height, view->shown.height - height);
    return (Rect){view->shown.x + (x > 0 ? x : 0), view->shown.y + (y > 0 ? y : 0), width, height};
}

Square board_view_square_at(const BoardView *view, int x, int y)
{
    if (!rect_holds(view->shown, x, y))
        return NO_SQUARE;
    const Place place = {view->first_column + (x - view->shown.x) / square_width(view->size),
                         view->first_row + (y - view->shown.y) / square_height(view->size)};
    return viewpoint_square(viewpoint_of(view), place);
}
