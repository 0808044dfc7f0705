/* Drawing a board: its squares, its scroll arrows and its rulers. */
#include "tui/common/board_view.h"

#include <inttypes.h>

#include "tui/common/square_view.h"

static SquareInView view_of(const SceneBoard *board, Place place)
{
    SquareInView view = {.square = scene_board_at(board, place),
                         .round.odd = (place.column + place.row) % 2 != 0,
                         .pointed = board->has_cursor && place_equal(place, board->cursor),
                         .selected = region_holds(board->selection, place)};
    if (board->has_cursor)
        view.square.marks &= ~(uint32_t)MARK_STAND_OUT;
    for (int32_t row = 0; row < 3; row++)
        for (int32_t column = 0; column < 3; column++)
            view.round.walls[row][column] =
                scene_board_at(board, place_add(place, (Place){column - 1, row - 1})).ground ==
                PIECE_WALL;
    return view;
}

/* An arrow in the middle of each edge that has more of the board beyond it. */
static void draw_arrows(Viewport *viewport, const SceneBoard *board, Canvas *canvas,
                        const Theme *theme)
{
    const Rect extent = viewport_extent(viewport->shown, viewport->size);
    const Rect at = {viewport->cells.x, viewport->cells.y, extent.width, extent.height};
    for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++) {
        const int x = at.x + (side == MOVE_LEFT    ? 0
                              : side == MOVE_RIGHT ? at.width - 1
                                                   : at.width / 2);
        const int y = at.y + (side == MOVE_UP     ? 0
                              : side == MOVE_DOWN ? at.height - 1
                                                  : at.height / 2);
        const Place place = viewport_place_at(viewport, x, y);
        if (!viewport_hides(viewport, board->frame, side) || place_equal(place, board->focus))
            continue;
        viewport->arrows[side] = viewport_cell(viewport, place);
        canvas_text(canvas, x, y, x + 1, theme_style(theme, TONE_SELECTED),
                    theme_symbol(theme, SYMBOL_MORE_UP + (unsigned)side));
    }
}

void board_view_draw(Viewport *viewport, const SceneBoard *board, Canvas *canvas,
                     const Theme *theme, Rect area, SizeRange sizes)
{
    viewport_aim(viewport, board, area, sizes);
    if (viewport->shown.width <= 0 || viewport->shown.height <= 0)
        return;
    for (int32_t i = 0; i < region_size(viewport->shown); i++) {
        const Place place = region_place(viewport->shown, i);
        const SquareInView view = view_of(board, place);
        square_view_draw(canvas, theme, &view, board->on_plane, viewport->size,
                         viewport_cell(viewport, place));
    }
    draw_arrows(viewport, board, canvas, theme);
}

/* Where a square is too narrow for a column's whole name, it has the last letter. */
void board_view_draw_rulers(const Viewport *viewport, const SceneBoard *board, Canvas *canvas,
                            const Theme *theme)
{
    enum { NUMBER_WIDTH = 3 };
    const Style style = theme_style(theme, TONE_KEY);
    const Region frame = board->frame, shown = viewport->shown;
    const Rect first = viewport_cell(viewport, frame.corner);
    const int top = first.y - (first.y > viewport->area.y);
    const int left =
        first.x - NUMBER_WIDTH > viewport->area.x ? first.x - NUMBER_WIDTH : viewport->area.x;
    Text name = {0};
    for (int32_t column = 0; column < frame.width; column++) {
        const Place place = {frame.corner.column + column, shown.corner.row};
        const Rect cell = viewport_cell(viewport, place);
        text_cut(&name, 0);
        words_add_place(&name, (Place){column, 0});
        text_cut(&name, name.length - 1);
        if (region_holds(shown, place))
            canvas_text(canvas, cell.x + (cell.width - 1) / 2, top, cell.x + cell.width, style,
                        name.bytes + (cell.width == 1 ? name.length - 1 : 0));
    }
    text_free(&name);
    for (int32_t row = 0; row < frame.height; row++) {
        const Place place = {shown.corner.column, frame.corner.row + row};
        if (region_holds(shown, place))
            canvas_format(canvas, left, viewport_cell(viewport, place).y + (first.height - 1) / 2,
                          left + NUMBER_WIDTH, style, "%2" PRId32, row + 1);
    }
}
