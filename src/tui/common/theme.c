/* The themes: each is a set of glyphs and a palette. */
#include "tui/common/theme.h"

#include <assert.h>

/* Small, normal, and the two rows of large. */
typedef const char *const Shapes[LOOK_COUNT][4];

static Shapes ascii_tiles = {
    [LOOK_OUTSIDE] = {" ", "  ", "    ", "    "},
    [LOOK_FLOOR] = {" ", "- ", " -  ", "    "},
    [LOOK_WALL] = {"#", "##", "####", "####"},
    [LOOK_TARGET] = {".", "x ", " /\\ ", " \\/ "},
    [LOOK_CRATE] = {"$", "[]", "+--+", "+--+"},
    [LOOK_CRATE_HOME] = {"*", "{}", "+**+", "+**+"},
    [LOOK_PLAYER] = {"@", "@@", "(@@)", " /\\ "},
    [LOOK_PLAYER_ON_TARGET] = {"+", "@x", "(@@)", "</\\>"},
    [LOOK_GROUND] = {" ", ". ", " .  ", "    "},
    [LOOK_DOORWAY] = {"'", "''", "''''", "    "},
    [LOOK_BAT] = {"B", "^^", "/\\/\\", " \"\" "},
    [LOOK_BAT_ON_TARGET] = {"b", "^x", "/\\/\\", " \\/ "},
    [LOOK_GOLD] = {"%", "$$", " $$ ", "$$$$"},
    [LOOK_STAIRS_OPEN] = {">", ">>", "=>  ", "===>"},
    [LOOK_STAIRS_LOCKED] = {"=", "==", "====", "===="},
    [LOOK_WARNED] = {"!", "! ", " !! ", "    "},
    [LOOK_FALLEN] = {"&", "xx", "(xx)", " -- "},
    [LOOK_DEAD_SQUARE] = {"-", "::", "::::", "::::"},
    [LOOK_BLAMED] = {"X", "XX", "+\\/+", "+/\\+"},
    [LOOK_AT_STAKE] = {"x", "x!", "!/\\!", "!\\/!"},
    [LOOK_SHUT_OFF] = {"/", "//", "////", "////"},
    [LOOK_WAY_END] = {"Q", "O ", "(..)", "('')"},
    [LOOK_CURSOR] = {"?", "><", "\\  /", "/  \\"},
    [LOOK_SELECTED] = {"0", "()", "/--\\", "\\--/"},
    [LOOK_REACH] = {"o", "o ", " .. ", " '' "},
    [LOOK_REACH_TARGET] = {"O", "X ", "(/\\)", "(\\/)"},
    [LOOK_HINT_UP] = {"^", "/\\", "+^^+", "+^^+"},
    [LOOK_HINT_DOWN] = {"v", "\\/", "+vv+", "+vv+"},
    [LOOK_HINT_LEFT] = {"<", "<-", "+<<+", "+<<+"},
    [LOOK_HINT_RIGHT] = {"}", "->", "+>>+", "+>>+"},
};

/* Where this has no glyph, the ASCII one serves. */
static Shapes unicode_tiles = {
    [LOOK_WALL] = {"█", "██", "████", "████"},
    [LOOK_FLOOR] = {"·", "· ", " ·  ", "    "},
    [LOOK_TARGET] = {"◊", "◊ ", " ╱╲ ", " ╲╱ "},
    [LOOK_PLAYER_ON_TARGET] = {NULL, "@◊", NULL, NULL},
    [LOOK_BAT_ON_TARGET] = {NULL, "^◊", NULL, " ╲╱ "},
    [LOOK_AT_STAKE] = {NULL, "◊!", "!╱╲!", "!╲╱!"},
    [LOOK_WAY_END] = {NULL, NULL, "┌╌╌┐", "└╌╌┘"},
    [LOOK_CRATE] = {NULL, NULL, "┌──┐", "└──┘"},
    [LOOK_CRATE_HOME] = {NULL, NULL, "╔══╗", "╚══╝"},
    [LOOK_GROUND] = {"·", "· ", " ·  ", "    "},
    [LOOK_DEAD_SQUARE] = {"░", "░░", "░░░░", "░░░░"},
    [LOOK_BLAMED] = {NULL, NULL, "┌╲╱┐", "└╱╲┘"},
    [LOOK_CURSOR] = {NULL, NULL, "┌  ┐", "└  ┘"},
    [LOOK_SELECTED] = {NULL, NULL, "┏━━┓", "┗━━┛"},
    [LOOK_REACH] = {"∙", "∙∙", " ▄▄ ", " ▀▀ "},
    [LOOK_REACH_TARGET] = {NULL, "◊∙", "▗▟▙▖", "▝▜▛▘"},
    [LOOK_HINT_UP] = {"↑", "↑↑", "┌▲▲┐", "└──┘"},
    [LOOK_HINT_DOWN] = {"↓", "↓↓", "┌──┐", "└▼▼┘"},
    [LOOK_HINT_LEFT] = {"←", "←←", "◄──┐", "◄──┘"},
    [LOOK_HINT_RIGHT] = {"→", "→→", "┌──►", "└──►"},
};

static Shapes rogue_letters = {
    [LOOK_OUTSIDE] = {" ", "  "},       [LOOK_FLOOR] = {".", ". "},
    [LOOK_WALL] = {"#", "# "},          [LOOK_TARGET] = {"^", "^ "},
    [LOOK_CRATE] = {"0", "0 "},         [LOOK_CRATE_HOME] = {"*", "* "},
    [LOOK_PLAYER] = {"@", "@ "},        [LOOK_PLAYER_ON_TARGET] = {"+", "@^"},
    [LOOK_GROUND] = {".", ". "},        [LOOK_BAT] = {"B", "B "},
    [LOOK_GOLD] = {"$", "$ "},          [LOOK_STAIRS_OPEN] = {">", "> "},
    [LOOK_STAIRS_LOCKED] = {"=", "= "}, [LOOK_FALLEN] = {"%", "% "},
    [LOOK_DEAD_SQUARE] = {"~", "~ "},   [LOOK_BLAMED] = {"X", "X "},
    [LOOK_SELECTED] = {"8", "0?"},      [LOOK_DOORWAY] = {"'", "' "},
    [LOOK_REACH_TARGET] = {"O", "o^"},  [LOOK_HINT_UP] = {"A", "0^"},
    [LOOK_HINT_DOWN] = {"v", "0v"},     [LOOK_HINT_LEFT] = {"<", "<0"},
    [LOOK_HINT_RIGHT] = {"}", "0>"},    [LOOK_BAT_ON_TARGET] = {"b", "B^"},
    [LOOK_AT_STAKE] = {"x", "^!"},
};

/* The small ASCII tiles are already those of a level file. */
static Shapes xsb_letters = {
    [LOOK_WALL] = {NULL, "# "},          [LOOK_TARGET] = {NULL, ". "},
    [LOOK_CRATE] = {NULL, "$ "},         [LOOK_CRATE_HOME] = {NULL, "* "},
    [LOOK_PLAYER] = {NULL, "@ "},        [LOOK_PLAYER_ON_TARGET] = {NULL, "+ "},
    [LOOK_GROUND] = {NULL, "  "},        [LOOK_BAT] = {NULL, "B "},
    [LOOK_GOLD] = {NULL, "% "},          [LOOK_STAIRS_OPEN] = {NULL, "> "},
    [LOOK_STAIRS_LOCKED] = {NULL, "= "}, [LOOK_FLOOR] = {NULL, "  "},
    [LOOK_BAT_ON_TARGET] = {NULL, "B."},
};

enum { BOLD = EMPHASIS_BOLD, REVERSE = EMPHASIS_REVERSE };

/* The last of the looks, the hints, share the style of the first of them. */
typedef const Style Palette[LOOK_HINT_UP + 1];

/* The player and the floor change in every frame, so they have the styles that are cheapest to
 * send. */
static Palette default_colours = {
    [LOOK_BAT_ON_TARGET] = {COLOUR_PAPER, COLOUR_PLUM, BOLD},
    [LOOK_AT_STAKE] = {COLOUR_INK, COLOUR_ROSE, 0},
    [LOOK_SHUT_OFF] = {COLOUR_ROSE, COLOUR_DEFAULT, 0},
    [LOOK_WAY_END] = {COLOUR_WOOD, COLOUR_DEFAULT, BOLD},
    [LOOK_WALL] = {COLOUR_SLATE, COLOUR_SLATE, 0},
    [LOOK_TARGET] = {COLOUR_ROSE, COLOUR_DEFAULT, 0},
    [LOOK_CRATE] = {COLOUR_BLACK, COLOUR_WOOD, 0},
    [LOOK_CRATE_HOME] = {COLOUR_BLACK, COLOUR_LEAF, 0},
    [LOOK_PLAYER] = {COLOUR_BLACK, COLOUR_CYAN, 0},
    [LOOK_PLAYER_ON_TARGET] = {COLOUR_BLACK, COLOUR_CYAN, 0},
    [LOOK_GROUND] = {COLOUR_STONE, COLOUR_DEFAULT, 0},
    [LOOK_DOORWAY] = {COLOUR_AMBER, COLOUR_DEFAULT, BOLD},
    [LOOK_BAT] = {COLOUR_PAPER, COLOUR_PLUM, BOLD},
    [LOOK_GOLD] = {COLOUR_AMBER, COLOUR_DEFAULT, BOLD},
    [LOOK_STAIRS_OPEN] = {COLOUR_INK, COLOUR_LEMON, 0},
    [LOOK_STAIRS_LOCKED] = {COLOUR_INK, COLOUR_ROSE, 0},
    [LOOK_WARNED] = {COLOUR_ROSE, COLOUR_DEFAULT, BOLD},
    [LOOK_FALLEN] = {COLOUR_PAPER, COLOUR_BLOOD, BOLD},
    [LOOK_DEAD_SQUARE] = {COLOUR_ROSE, COLOUR_DEFAULT, 0},
    [LOOK_BLAMED] = {COLOUR_PAPER, COLOUR_BLOOD, BOLD},
    [LOOK_SELECTED] = {COLOUR_INK, COLOUR_LEMON, 0},
    [LOOK_REACH] = {COLOUR_WOOD, COLOUR_DEFAULT, 0},
    [LOOK_REACH_TARGET] = {COLOUR_ROSE, COLOUR_DEFAULT, BOLD},
    [LOOK_HINT_UP] = {COLOUR_INK, COLOUR_LEMON, 0},
};

static Palette rogue_colours = {
    [LOOK_FLOOR] = {COLOUR_STONE, COLOUR_DEFAULT, 0},
    [LOOK_TARGET] = {COLOUR_MAGENTA, COLOUR_DEFAULT, BOLD},
    [LOOK_CRATE] = {COLOUR_AMBER, COLOUR_DEFAULT, BOLD},
    [LOOK_CRATE_HOME] = {COLOUR_GREEN, COLOUR_DEFAULT, BOLD},
    [LOOK_PLAYER] = {COLOUR_SKY, COLOUR_DEFAULT, BOLD},
    [LOOK_PLAYER_ON_TARGET] = {COLOUR_SKY, COLOUR_DEFAULT, BOLD},
    [LOOK_GROUND] = {COLOUR_STONE, COLOUR_DEFAULT, 0},
    [LOOK_BAT] = {COLOUR_RED, COLOUR_DEFAULT, BOLD},
    [LOOK_BAT_ON_TARGET] = {COLOUR_RED, COLOUR_DEFAULT, BOLD},
    [LOOK_AT_STAKE] = {COLOUR_RED, COLOUR_DEFAULT, BOLD},
    [LOOK_SHUT_OFF] = {COLOUR_RED, COLOUR_DEFAULT, 0},
    [LOOK_WAY_END] = {COLOUR_CYAN, COLOUR_DEFAULT, BOLD},
    [LOOK_GOLD] = {COLOUR_AMBER, COLOUR_DEFAULT, BOLD},
    [LOOK_STAIRS_OPEN] = {COLOUR_GREEN, COLOUR_DEFAULT, BOLD},
    [LOOK_STAIRS_LOCKED] = {COLOUR_RED, COLOUR_DEFAULT, 0},
    [LOOK_WARNED] = {COLOUR_RED, COLOUR_DEFAULT, 0},
    [LOOK_FALLEN] = {COLOUR_RED, COLOUR_DEFAULT, BOLD},
    [LOOK_DEAD_SQUARE] = {COLOUR_RED, COLOUR_DEFAULT, 0},
    [LOOK_BLAMED] = {COLOUR_RED, COLOUR_DEFAULT, REVERSE},
    [LOOK_SELECTED] = {COLOUR_CYAN, COLOUR_DEFAULT, BOLD},
    [LOOK_REACH] = {COLOUR_CYAN, COLOUR_DEFAULT, 0},
    [LOOK_REACH_TARGET] = {COLOUR_MAGENTA, COLOUR_DEFAULT, BOLD},
    [LOOK_HINT_UP] = {COLOUR_AMBER, COLOUR_DEFAULT, REVERSE},
};

/* Text in the terminal's own colour, or black and white on colours that differ in lightness. */
static Palette contrast_colours = {
    [LOOK_TARGET] = {COLOUR_DEFAULT, COLOUR_DEFAULT, BOLD},
    [LOOK_CRATE] = {COLOUR_INK, COLOUR_LEMON, 0},
    [LOOK_CRATE_HOME] = {COLOUR_PAPER, COLOUR_NAVY, BOLD},
    [LOOK_PLAYER] = {COLOUR_PAPER, COLOUR_BLOOD, BOLD},
    [LOOK_PLAYER_ON_TARGET] = {COLOUR_PAPER, COLOUR_BLOOD, BOLD},
    [LOOK_BAT] = {COLOUR_INK, COLOUR_CYAN, 0},
    [LOOK_BAT_ON_TARGET] = {COLOUR_INK, COLOUR_CYAN, 0},
    [LOOK_AT_STAKE] = {COLOUR_DEFAULT, COLOUR_DEFAULT, REVERSE},
    [LOOK_GOLD] = {COLOUR_DEFAULT, COLOUR_DEFAULT, BOLD},
    [LOOK_STAIRS_OPEN] = {COLOUR_PAPER, COLOUR_NAVY, BOLD},
    [LOOK_STAIRS_LOCKED] = {COLOUR_DEFAULT, COLOUR_DEFAULT, BOLD},
    [LOOK_WARNED] = {COLOUR_DEFAULT, COLOUR_DEFAULT, BOLD},
    [LOOK_FALLEN] = {COLOUR_PAPER, COLOUR_BLOOD, BOLD},
    [LOOK_BLAMED] = {COLOUR_INK, COLOUR_CYAN, 0},
    [LOOK_SELECTED] = {COLOUR_INK, COLOUR_CYAN, 0},
    [LOOK_REACH_TARGET] = {COLOUR_DEFAULT, COLOUR_DEFAULT, BOLD},
    [LOOK_HINT_UP] = {COLOUR_INK, COLOUR_CYAN, 0},
};

static Palette no_colours = {
    [LOOK_PLAYER] = {.emphasis = BOLD},     [LOOK_PLAYER_ON_TARGET] = {.emphasis = BOLD},
    [LOOK_BAT] = {.emphasis = BOLD},        [LOOK_STAIRS_OPEN] = {.emphasis = BOLD},
    [LOOK_BLAMED] = {.emphasis = REVERSE},  [LOOK_SELECTED] = {.emphasis = BOLD},
    [LOOK_HINT_UP] = {.emphasis = REVERSE},
};

static const struct {
    Shapes *ascii, *unicode;
    Palette *palette;
    Size size;
} themes[THEME_COUNT] = {
    [THEME_DEFAULT] = {&ascii_tiles, &unicode_tiles, &default_colours, SIZE_LARGE},
    [THEME_ROGUE] = {&rogue_letters, &rogue_letters, &rogue_colours, SIZE_NORMAL},
    [THEME_PLAIN] = {&xsb_letters, &xsb_letters, &no_colours, SIZE_SMALL},
    [THEME_CONTRAST] = {&ascii_tiles, &unicode_tiles, &contrast_colours, SIZE_LARGE},
};

Size theme_size(const Theme *theme)
{
    return themes[theme->name].size;
}

static const char *shape(const Theme *theme, Look look, unsigned place)
{
    Shapes *own = theme->unicode ? themes[theme->name].unicode : themes[theme->name].ascii;
    return (*own)[look][place] ? (*own)[look][place] : ascii_tiles[look][place];
}

Glyph theme_glyph(const Theme *theme, Look look, Size size)
{
    assert(look < LOOK_COUNT);
    Palette *palette = theme->colour ? themes[theme->name].palette : &no_colours;
    return (Glyph){{shape(theme, look, size), size == SIZE_LARGE ? shape(theme, look, 3) : NULL},
                   (*palette)[look < LOOK_HINT_UP ? look : LOOK_HINT_UP]};
}

Style theme_wall_face(const Theme *theme)
{
    if (theme->colour && theme->name == THEME_DEFAULT)
        return (Style){COLOUR_SHADOW, COLOUR_SHADOW, 0};
    return theme_glyph(theme, LOOK_WALL, SIZE_LARGE).style;
}

Style theme_style(const Theme *theme, Tone tone)
{
    static const Style tones[TONE_COUNT] = {
        [TONE_STRONG] = {COLOUR_DEFAULT, COLOUR_DEFAULT, BOLD},
        [TONE_QUIET] = {COLOUR_STONE, COLOUR_DEFAULT, 0},
        [TONE_KEY] = {COLOUR_SKY, COLOUR_DEFAULT, BOLD},
        [TONE_GOOD] = {COLOUR_LEAF, COLOUR_DEFAULT, BOLD},
        [TONE_BAD] = {COLOUR_ROSE, COLOUR_DEFAULT, BOLD},
        [TONE_DOUBT] = {COLOUR_AMBER, COLOUR_DEFAULT, BOLD},
        [TONE_SELECTED] = {COLOUR_DEFAULT, COLOUR_DEFAULT, REVERSE},
    };
    if (theme->colour && (theme->name == THEME_DEFAULT || theme->name == THEME_ROGUE))
        return tones[tone];
    return (Style){.emphasis = tones[tone].emphasis};
}

const char *theme_symbol(const Theme *theme, Symbol symbol)
{
    static const char *const symbols[SYMBOL_COUNT][2] = {
        [SYMBOL_SOLVED] = {"+", "✓"},      [SYMBOL_PAR] = {"*", "★"},
        [SYMBOL_STARTED] = {"-", "◦"},     [SYMBOL_AIDED] = {"~", "~"},
        [SYMBOL_FAULT] = {"!", "!"},       [SYMBOL_HEART] = {"<3", "♥"},
        [SYMBOL_HEART_LOST] = {"--", "♡"}, [SYMBOL_ELLIPSIS] = {"...", "…"},
        [SYMBOL_MORE_UP] = {"^", "↑"},     [SYMBOL_MORE_DOWN] = {"v", "↓"},
        [SYMBOL_MORE_LEFT] = {"<", "←"},   [SYMBOL_MORE_RIGHT] = {">", "→"},
        [SYMBOL_RULE] = {"-", "─"},        [SYMBOL_BAR] = {"|", "│"},
        [SYMBOL_TOP_LEFT] = {"+", "╭"},    [SYMBOL_TOP_RIGHT] = {"+", "╮"},
        [SYMBOL_BOTTOM_LEFT] = {"+", "╰"}, [SYMBOL_BOTTOM_RIGHT] = {"+", "╯"},
    };
    return symbols[symbol][theme->unicode];
}
