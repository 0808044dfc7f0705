/* Drawing a board in glyphs. */
#include "tui/common/board_view.h"

#include <inttypes.h>

/* In play, the cursor takes the place of all that would hide it, or that it would be taken for. */
static Glyph pointed_in_play(const Theme *theme, SceneSquare square, Size size)
{
    const Piece shown = square_shown(square);
    const bool replaced = shown == PIECE_WALL || shown == PIECE_OUTSIDE || shown == PIECE_ROCK ||
                          piece_is_bare(shown);
    Glyph glyph =
        replaced ? theme_piece(theme, PIECE_CURSOR, size) : theme_glyph(theme, square, size);
    glyph.style = theme_style(theme, TONE_SELECTED);
    return glyph;
}

/* A wall is one block of colour, which a highlight would hide, so here it is drawn in ASCII. */
static Glyph highlighted_on_plane(Theme theme, SceneSquare square, bool pointed, Size size)
{
    const Piece shown = square_shown(square);
    theme.unicode &= shown != PIECE_WALL;
    const bool replaced =
        pointed && (shown == PIECE_OUTSIDE || shown == PIECE_FLOOR || shown == PIECE_IMAGE);
    Glyph glyph =
        replaced ? theme_piece(&theme, PIECE_CURSOR, size) : theme_glyph(&theme, square, size);
    glyph.style = theme_style(&theme, TONE_SELECTED);
    if (pointed && theme.colour)
        glyph.style = (Style){COLOUR_PAPER, COLOUR_PLUM, EMPHASIS_BOLD};
    else if (pointed)
        glyph.style.emphasis |= EMPHASIS_UNDERLINE;
    return glyph;
}

static void draw_square(const Viewport *viewport, const SceneBoard *board, Canvas *canvas,
                        const Theme *theme, Place place)
{
    const SceneSquare square = scene_board_at(board, place);
    const Size size = viewport->size;
    const bool stands_out = square.marks & MARK_STAND_OUT && !board->has_cursor &&
                            theme_piece(theme, PIECE_PLAYER, size).style.ground == COLOUR_DEFAULT;
    const bool pointed = stands_out || (board->has_cursor && place_equal(place, board->cursor));
    const Glyph glyph = board->on_plane && (pointed || region_holds(board->selection, place))
                            ? highlighted_on_plane(*theme, square, pointed, size)
                        : pointed ? pointed_in_play(theme, square, size)
                                  : theme_glyph(theme, square, size);
    const bool shows_face =
        square.ground == PIECE_WALL && !pointed && !board->on_plane &&
        scene_board_at(board, place_beside(place, MOVE_DOWN)).ground != PIECE_WALL;
    const Rect cell = viewport_cell(viewport, place);
    for (int row = 0; row < cell.height; row++)
        canvas_text(canvas, cell.x, cell.y + row, cell.x + cell.width,
                    row > 0 && shows_face ? theme_wall_face(theme) : glyph.style, glyph.rows[row]);
    /* A label leaves as much of its square in view as it can. */
    const int spare = cell.width - canvas_width(square.label);
    canvas_text(canvas, cell.x + (spare > 0), cell.y, cell.x + cell.width,
                (Style){.emphasis = EMPHASIS_REVERSE |
                                    (square.ground == PIECE_FLOOR && square.piece == PIECE_NONE
                                         ? 0U
                                         : EMPHASIS_BOLD)},
                square.label);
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
    for (int32_t i = 0; i < region_size(viewport->shown); i++)
        draw_square(viewport, board, canvas, theme, region_place(viewport->shown, i));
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
            canvas_text(canvas, cell.x + (cell.width > 2), top, cell.x + cell.width, style,
                        name.bytes + (cell.width == 1 ? name.length - 1 : 0));
    }
    text_free(&name);
    for (int32_t row = 0; row < frame.height; row++) {
        const Place place = {shown.corner.column, frame.corner.row + row};
        if (region_holds(shown, place))
            canvas_format(canvas, left, viewport_cell(viewport, place).y, left + NUMBER_WIDTH,
                          style, "%2" PRId32, row + 1);
    }
}
