/* The themes: each is a choice among the glyphs and the styles that pieces.def gives. */
#include "tui/common/theme.h"

#include <ctype.h>
#include <stdio.h>

enum { BOLD = EMPHASIS_BOLD, REVERSE = EMPHASIS_REVERSE };

/* Small, normal, and the two rows of large. Where one is missing, the ASCII one serves. */
typedef const char *Shapes[4];

typedef struct {
    Shapes ascii, unicode;                /* for the default theme and the one of high contrast */
    Shapes rogue, plain;                  /* the small plain ones are those of a level file */
    Style colour, rogue_colour, contrast; /* by theme */
    unsigned mono;                        /* the emphasis where there is no colour */
    Tone tone;                            /* in place of those four: the style of such text */
    Piece styled_as;                      /* or that of another piece */
    const char *ears, *legs;              /* of a monster, whose ink is that of `colour` */
} Look;

#define STYLE(ink, ground, emphasis)                                                               \
    {                                                                                              \
        COLOUR_##ink, COLOUR_##ground, emphasis                                                    \
    }
#define PIECE(id, name, letter, scopes, ...) [PIECE_##id] = {__VA_ARGS__},
#define MONSTER(id, name, letter, ink, its_ears, its_legs, lesson)                                 \
    [PIECE_##id] = {.colour = STYLE(ink, DEFAULT, 0), .ears = (its_ears), .legs = (its_legs)},
static const Look looks[PIECE_COUNT] = {
#include "game/scene/pieces.def"
};

/* A nest takes the lower row of a large square, whatever stands in it. */
static const char bowl[] = "\\__/";

Size theme_size(const Theme *theme)
{
    return theme->name == THEME_PLAIN   ? SIZE_SMALL
           : theme->name == THEME_ROGUE ? SIZE_NORMAL
                                        : SIZE_LARGE;
}

static bool is_coloured(const Theme *theme)
{
    return theme->colour && theme->name != THEME_PLAIN;
}

static const char *shape(const Theme *theme, const Look *look, unsigned index)
{
    const char *own = theme->name == THEME_ROGUE   ? look->rogue[index]
                      : theme->name == THEME_PLAIN ? look->plain[index]
                      : theme->unicode             ? look->unicode[index]
                                                   : NULL;
    return own ? own : look->ascii[index];
}

static Style style_of(const Theme *theme, const Look *look)
{
    if (look->styled_as != PIECE_NONE)
        look = &looks[look->styled_as];
    if (look->tone != TONE_PLAIN)
        return theme_style(theme, look->tone);
    if (!is_coloured(theme))
        return (Style){.emphasis = look->mono};
    return theme->name == THEME_ROGUE      ? look->rogue_colour
           : theme->name == THEME_CONTRAST ? look->contrast
                                           : look->colour;
}

/* A monster that acts next turn is a solid block, and one that rests is not. With colour that takes
 * no emphasis, since turning one off costs more bytes than a change of colour. */
static Glyph monster_glyph(const Theme *theme, Piece monster, bool on_nest, SceneSquare square,
                           Size size)
{
    const Look *look = &looks[monster];
    const bool resting = square.pose == POSE_RESTING, aiming = square.pose == POSE_AIMING;
    const int capital = (unsigned char)piece_info(monster)->letter;
    const int letter = resting ? tolower(capital) : capital;
    const int sign = resting ? 'z' : aiming ? "^v<>"[square.way] : 0;
    Glyph glyph = {.style = !is_coloured(theme) ? (Style){.emphasis = resting ? 0 : REVERSE}
                            : resting           ? look->colour
                                                : (Style){COLOUR_BLACK, look->colour.ink, 0}};
    char *row = glyph.rows[0];
    const size_t room = sizeof glyph.rows[0];
    if (size == SIZE_LARGE) {
        const int eye = sign ? sign : 'o';
        snprintf(row, room, "%c%c%c%c", look->ears[0], eye, eye, look->ears[1]);
        snprintf(glyph.rows[1], room, "%s", on_nest ? bowl : look->legs);
    } else if (size == SIZE_SMALL) {
        snprintf(row, room, "%c", letter);
    } else if (sign == '<' && !on_nest) {
        snprintf(row, room, "<%c", letter);
    } else {
        snprintf(row, room, "%c%c", letter, on_nest ? '_' : sign ? sign : ' ');
    }
    return glyph;
}

/* A nest shows its count, which is + from ten on, and its monster's letter or ears. */
static Glyph nest_glyph(const Theme *theme, Piece monster, SceneSquare square, Size size)
{
    static const char *const hatched[] = {"_", "()", "    "};
    const bool unsafe = square.marks & (MARK_UNSAFE | MARK_CHARGE), high = square.count > 9;
    const char *ears = looks[monster].ears;
    const int count = high ? '+' : '0' + square.count;
    Glyph glyph = {.style = {.ink = theme_style(theme, unsafe ? TONE_BAD : TONE_DOUBT).ink,
                             .emphasis = unsafe ? EMPHASIS_UNDERLINE : 0}};
    char *row = glyph.rows[0];
    const size_t room = sizeof glyph.rows[0];
    if (square.marks & MARK_HATCHED)
        snprintf(row, room, "%s", hatched[size]);
    else if (size == SIZE_LARGE)
        snprintf(row, room, "%c%c%c%c", ears[0], high ? '9' : ' ', count, ears[1]);
    else if (size == SIZE_NORMAL)
        snprintf(row, room, "%c%c", tolower(piece_info(monster)->letter), count);
    else
        snprintf(row, room, "%c", count);
    snprintf(glyph.rows[1], room, "%s", size == SIZE_LARGE ? bowl : "");
    return glyph;
}

Glyph theme_glyph(const Theme *theme, SceneSquare square, Size size)
{
    const Piece piece = square_shown(square);
    const PieceInfo *info = piece_info(piece);
    const Piece monster = piece - (unsigned)info->form;
    Glyph glyph = {0};
    if (info->form == FORM_NEST) {
        glyph = nest_glyph(theme, monster, square, size);
    } else if (looks[monster].ears) {
        glyph = monster_glyph(theme, monster, info->form == FORM_ON_NEST, square, size);
    } else {
        glyph.style = style_of(theme, &looks[piece]);
        for (int row = 0; row < square_height(size); row++)
            snprintf(glyph.rows[row], sizeof glyph.rows[row], "%s",
                     shape(theme, &looks[piece], size + (unsigned)row));
    }
    /* A small square has no room for the nest beneath. */
    if (size == SIZE_SMALL && (info->form == FORM_ON_NEST || piece == PIECE_PLAYER_ON_NEST))
        glyph.style.emphasis |= EMPHASIS_UNDERLINE;
    return glyph;
}

Style theme_wall_face(const Theme *theme)
{
    if (theme->colour && theme->name == THEME_DEFAULT)
        return (Style){COLOUR_SHADOW, COLOUR_SHADOW, 0};
    return style_of(theme, &looks[PIECE_WALL]);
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
        [SYMBOL_SOLVED] = {"+", "✓"},
        [SYMBOL_PAR] = {"*", "★"},
        [SYMBOL_STARTED] = {"-", "◦"},
        [SYMBOL_AIDED] = {"~", "~"},
        [SYMBOL_FAULT] = {"!", "!"},
        [SYMBOL_HEART] = {"<3", "♥"},
        [SYMBOL_HEART_LOST] = {"--", "♡"},
        [SYMBOL_ELLIPSIS] = {"...", "…"},
        [SYMBOL_MORE_UP] = {"^", "↑"},
        [SYMBOL_MORE_DOWN] = {"v", "↓"},
        [SYMBOL_MORE_LEFT] = {"<", "←"},
        [SYMBOL_MORE_RIGHT] = {">", "→"},
        [SYMBOL_RULE] = {"-", "─"},
        [SYMBOL_BAR] = {"|", "│"},
        [SYMBOL_TOP_LEFT] = {"+", "╭"},
        [SYMBOL_TOP_RIGHT] = {"+", "╮"},
        [SYMBOL_BOTTOM_LEFT] = {"+", "╰"},
        [SYMBOL_BOTTOM_RIGHT] = {"+", "╯"},
        [SYMBOL_BRANCH] = {"+", "├"},
        [SYMBOL_LAST_BRANCH] = {"`", "└"},
        [SYMBOL_TIMELINE] = {"-", "─"},
        [SYMBOL_TIMELINE_SOLVABLE] = {"=", "═"},
        [SYMBOL_TIMELINE_UNKNOWN] = {"?", "?"},
        [SYMBOL_TIMELINE_LOST] = {"x", "x"},
        [SYMBOL_TIMELINE_LONG] = {"#", "#"},
    };
    return symbols[symbol][theme->unicode];
}
