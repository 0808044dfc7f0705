/* A square as glyphs, as half blocks or as a tile. */
#include "tui/common/square_view.h"

#include <ctype.h>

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

static void draw_glyph(Canvas *canvas, const Theme *theme, const SquareInView *view, bool on_plane,
                       Size size, Rect cell)
{
    const SceneSquare square = view->square;
    const bool stands_out = square.marks & MARK_STAND_OUT &&
                            theme_piece(theme, PIECE_PLAYER, size).style.ground == COLOUR_DEFAULT;
    const bool pointed = view->pointed || stands_out;
    const Glyph glyph = on_plane && (pointed || view->selected)
                            ? highlighted_on_plane(*theme, square, pointed, size)
                        : pointed ? pointed_in_play(theme, square, size)
                                  : theme_glyph(theme, square, size);
    const bool shows_face =
        square.ground == PIECE_WALL && !pointed && !on_plane && !view->round.walls[2][1];
    for (int row = 0; row < cell.height; row++)
        canvas_text(canvas, cell.x, cell.y + row, cell.x + cell.width,
                    row > 0 && shows_face ? theme_wall_face(theme) : glyph.style, glyph.rows[row]);
}

/* The number of a monster goes in a corner, or on its body if it has no corner to spare. What a
 * nest has to say goes in the middle of it, or on the right if someone stands there. */
static void draw_numbers(Canvas *canvas, SceneSquare square, Pixel body, Rect cell)
{
    const Style plain = {COLOUR_PAPER, COLOUR_INK, 0}, due = {COLOUR_LEMON, COLOUR_INK, 0};
    const int foot = cell.y + cell.height - 1, end = cell.x + cell.width;
    const bool covered = square.piece != PIECE_NONE;
    if (square.number > 0 && cell.height > SIZE_LARGE)
        canvas_format(canvas, cell.x, foot, end, (Style){COLOUR_INK, COLOUR_PAPER, EMPHASIS_BOLD},
                      cell.height > SIZE_LARGE + 1 ? " %d " : "%d", square.number);
    else if (square.number > 0)
        canvas_format(canvas, cell.x + cell.width / 2 - 1, cell.y + cell.height / 2, end,
                      (Style){COLOUR_INK, pixel_colour(body), EMPHASIS_BOLD}, "%d", square.number);
    if (square.pose == POSE_RESTING)
        canvas_text(canvas, end - 1, cell.y, end, plain, "z");
    if (piece_info(square.ground)->form != FORM_NEST || square.piece == PIECE_CRATE)
        return;
    const int x = covered ? end - 1 : cell.x + (cell.width - 2) / 2;
    const int y = covered ? foot : cell.y + (cell.height - 1) / 2;
    const int letter =
        tolower((unsigned char)piece_info(square.ground - (unsigned)FORM_NEST)->letter);
    const bool hatched = square.marks & MARK_HATCHED;
    if (covered)
        canvas_format(canvas, x, y, end, hatched ? plain : due, "%c",
                      hatched ? '#' : square_count_digit(square));
    else if (hatched)
        canvas_format(canvas, x, y, end, plain, "#%d", square.nest_number);
    else
        canvas_format(canvas, x, y, end, due, "%c%c", letter, square_count_digit(square));
}

/* Returns false if it has to be drawn in glyphs after all. */
static bool draw_picture(Canvas *canvas, const Theme *theme, const SquareInView *view, Rect cell)
{
    Painting painting = {0};
    if (theme->tiles)
        painting = painter_paint(view, PICTURE_MOST_SIDE);
    if (!theme->tiles || !tiles_draw(theme->tiles, &painting.picture, canvas, cell)) {
        if (cell.height < SIZE_LARGE)
            return false;
        painting = painter_paint(view, cell.width);
        picture_draw(&painting.picture, canvas, cell.x, cell.y);
    }
    const int spare = cell.width - canvas_width(painting.sign);
    canvas_text(canvas, cell.x + spare / 2, cell.y + (cell.height - 1) / 2, cell.x + cell.width,
                painting.sign_style, painting.sign);
    if (painting.warns)
        canvas_text(canvas, cell.x, cell.y, cell.x + 1,
                    (Style){COLOUR_PAPER, COLOUR_BLOOD, EMPHASIS_BOLD}, "!");
    draw_numbers(canvas, view->square, painting.piece_colour, cell);
    return true;
}

/* A label leaves as much of its square in view as it can. */
static void draw_label(Canvas *canvas, SceneSquare square, Rect cell)
{
    const bool bare = square.ground == PIECE_FLOOR && square.piece == PIECE_NONE;
    const int spare = cell.width - canvas_width(square.label);
    canvas_text(canvas, cell.x + (spare > 1 ? spare / 2 : spare > 0),
                cell.y + (cell.height - 1) / 2, cell.x + cell.width,
                (Style){.emphasis = EMPHASIS_REVERSE | (bare ? 0U : EMPHASIS_BOLD)}, square.label);
}

void square_view_draw(Canvas *canvas, const Theme *theme, const SquareInView *view, bool on_plane,
                      Size size, Rect cell)
{
    const Piece shown = square_shown(view->square);
    if ((shown == PIECE_OUTSIDE || shown == PIECE_ROCK) && !view->pointed && !view->selected)
        return;
    if (!theme_paints(theme, size) || !draw_picture(canvas, theme, view, cell))
        draw_glyph(canvas, theme, view, on_plane, size, cell);
    draw_label(canvas, view->square, cell);
}

int square_view_draw_sample(Canvas *canvas, const Theme *theme, SceneSquare square, Size size,
                            int x, int y)
{
    const Rect cell = {x, y, square_width(size), square_height(size)};
    square_view_draw(canvas, theme, &(SquareInView){.square = square}, false, size, cell);
    return x + cell.width;
}
