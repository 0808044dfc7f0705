/* Themes: the glyphs and colours of everything on the board, and the styles of text. */
#ifndef TUI_COMMON_THEME_H
#define TUI_COMMON_THEME_H

#include "game/scene/square.h"
#include "game/words/words.h"
#include "settings/settings.h"
#include "tui/term/tiles.h"

/* A small square is one cell. Any other has as many rows as its size, and twice as many columns.
 * Glyphs go up to SIZE_LARGE, and pictures through every size to SIZE_LARGEST. */
typedef enum { SIZE_SMALL, SIZE_NORMAL, SIZE_LARGE, SIZE_LARGEST = PICTURE_MOST_SIDE / 2 } Size;

static inline int square_width(Size size)
{
    return size == SIZE_SMALL ? 1 : 2 * (int)size;
}

static inline int square_height(Size size)
{
    return size == SIZE_SMALL ? 1 : (int)size;
}

static inline Size size_at_most(Size size, Size most)
{
    return size < most ? size : most;
}

/* Marks in running text, which have an ASCII form too. */
typedef enum {
    SYMBOL_SOLVED,
    SYMBOL_PAR,
    SYMBOL_STARTED,
    SYMBOL_AIDED,
    SYMBOL_FAULT,
    SYMBOL_HEART,
    SYMBOL_HEART_LOST,
    SYMBOL_ELLIPSIS,
    SYMBOL_MORE_UP, /* in the order of Move */
    SYMBOL_MORE_DOWN,
    SYMBOL_MORE_LEFT,
    SYMBOL_MORE_RIGHT,
    SYMBOL_RULE,
    SYMBOL_BAR,
    SYMBOL_TOP_LEFT,
    SYMBOL_TOP_RIGHT,
    SYMBOL_BOTTOM_LEFT,
    SYMBOL_BOTTOM_RIGHT,
    SYMBOL_BRANCH,
    SYMBOL_LAST_BRANCH,
    SYMBOL_TIMELINE, /* in the order of Judgement */
    SYMBOL_TIMELINE_SOLVABLE,
    SYMBOL_TIMELINE_UNKNOWN,
    SYMBOL_TIMELINE_LOST,
    SYMBOL_TIMELINE_LONG,
    SYMBOL_COUNT,
} Symbol;

typedef struct {
    ThemeName name; /* never THEME_TILES, which is the default one with `tiles` set */
    bool unicode, colour;
    bool all_colours; /* the 256 */
    bool lettered;    /* every piece keeps its glyph, as a screen reader needs */
    bool thrifty;     /* it does without what would cost more bytes at every step */
    Tiles *tiles;     /* or NULL */
} Theme;

typedef struct {
    char rows[2][16]; /* the second is empty but at SIZE_LARGE */
    Style style;
} Glyph;

/* How a square looks, with its marks. */
Glyph theme_glyph(const Theme *theme, SceneSquare square, Size size);

/* How one row of pieces.def looks. */
static inline Glyph theme_piece(const Theme *theme, Piece piece, Size size)
{
    return theme_glyph(theme, (SceneSquare){.piece = piece}, size);
}

Style theme_style(const Theme *theme, Tone tone);
const char *theme_symbol(const Theme *theme, Symbol symbol);

/* The size at which the theme looks best, given room. If that is less than SIZE_LARGE, it has no
 * large glyphs. */
Size theme_size(const Theme *theme);

/* Whether squares of this size are pictures, and not glyphs. */
bool theme_paints(const Theme *theme, Size size);

/* The colour of the side of a wall that faces the viewer. */
Style theme_wall_face(const Theme *theme);

#endif
