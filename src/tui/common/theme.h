/* Themes: the glyphs and colours of everything on the board, and the styles of text. */
#ifndef TUI_COMMON_THEME_H
#define TUI_COMMON_THEME_H

#include "game/words/words.h"
#include "settings/settings.h"
#include "tui/term/canvas.h"

/* What a square shows. Within a theme, pieces differ in their glyphs and not just in colour. */
typedef enum {
    LOOK_OUTSIDE, /* and rock that touches no floor */
    LOOK_FLOOR,
    LOOK_WALL, /* and rock beside floor */
    LOOK_TARGET,
    LOOK_CRATE,
    LOOK_CRATE_HOME,
    LOOK_PLAYER,
    LOOK_PLAYER_ON_TARGET,

    LOOK_GROUND,  /* a dungeon's floor */
    LOOK_DOORWAY, /* of a vault: crates cannot pass */
    LOOK_BAT,
    LOOK_BAT_ON_TARGET,
    LOOK_GOLD,
    LOOK_STAIRS_OPEN,
    LOOK_STAIRS_LOCKED,
    LOOK_WARNED, /* a step here would be bitten */
    LOOK_FALLEN, /* the player, with no hearts left */

    LOOK_DEAD_SQUARE,
    LOOK_BLAMED,   /* a crate that loses the level */
    LOOK_AT_STAKE, /* a target that can no longer be filled */
    LOOK_SHUT_OFF, /* floor that the player can never reach again */
    LOOK_CURSOR,   /* on a square that would hide it, or be taken for a wall */
    LOOK_SELECTED,
    LOOK_REACH, /* the selected crate can be sent here, or a hinted one passes over it */
    LOOK_REACH_TARGET,
    LOOK_WAY_END, /* where a hinted crate is to go, if that is not a target */
    LOOK_HINT_UP, /* a crate to push, in the order of Move */
    LOOK_HINT_DOWN,
    LOOK_HINT_LEFT,
    LOOK_HINT_RIGHT,
    LOOK_COUNT,
} Look;

/* Floor with nothing on it that a mark would hide. */
static inline bool look_is_bare(Look look)
{
    return look == LOOK_FLOOR || look == LOOK_GROUND || look == LOOK_DOORWAY ||
           look == LOOK_DEAD_SQUARE;
}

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
    SYMBOL_COUNT,
} Symbol;

typedef struct {
    ThemeName name;
    bool unicode, colour;
} Theme;

typedef struct {
    const char *rows[2]; /* the second only at SIZE_LARGE */
    Style style;
} Glyph;

Glyph theme_glyph(const Theme *theme, Look look, Size size);
Style theme_style(const Theme *theme, Tone tone);
const char *theme_symbol(const Theme *theme, Symbol symbol);

/* The size at which the theme looks best, given room. Only if that is SIZE_LARGE has it any large
 * glyphs. */
Size theme_size(const Theme *theme);

/* The colour of the side of a wall that faces the viewer. */
Style theme_wall_face(const Theme *theme);

#endif
