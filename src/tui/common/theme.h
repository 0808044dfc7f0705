/* Themes: the glyphs and colours of everything on the board, and the styles of text. */
#ifndef TUI_COMMON_THEME_H
#define TUI_COMMON_THEME_H

#include "game/scene/square.h"
#include "game/words/words.h"
#include "settings/settings.h"
#include "tui/term/canvas.h"

/* Columns by rows: 1 x 1, 2 x 1 and 4 x 2. */
typedef enum { SIZE_SMALL, SIZE_NORMAL, SIZE_LARGE } Size;

static inline int square_width(Size size)
{
    return 1 << size;
}

static inline int square_height(Size size)
{
    return size == SIZE_LARGE ? 2 : 1;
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
    ThemeName name;
    bool unicode, colour;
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

/* The size at which the theme looks best, given room. Only if that is SIZE_LARGE has it any large
 * glyphs. */
Size theme_size(const Theme *theme);

/* The colour of the side of a wall that faces the viewer. */
Style theme_wall_face(const Theme *theme);

#endif
