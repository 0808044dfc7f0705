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
#define PIECE(id, name, letter, scopes, art, ...) [PIECE_##id] = {__VA_ARGS__},
#define MONSTER(id, name, letter, hue, ink, its_ears, its_legs, lesson)                            \
    [PIECE_##id] = {.colour = STYLE(ink, DEFAULT, 0), .ears = (its_ears), .legs = (its_legs)},
static const Look looks[PIECE_COUNT] = {
#include "game/scene/pieces.def"
};

/* Whether it has pictures, and glyphs that go with them. */
static bool is_rich(const Theme *theme)
{
    return theme->name == THEME_DEFAULT && theme->all_colours && theme->unicode && !theme->lettered;
}

bool theme_paints(const Theme *theme, Size size)
{
    if (theme->tiles)
        return size > SIZE_SMALL;
    return is_rich(theme) && size >= SIZE_LARGE;
}

Size theme_size(const Theme *theme)
{
    return theme->name == THEME_PLAIN          ? SIZE_SMALL
           : theme->name == THEME_ROGUE        ? SIZE_NORMAL
           : theme_paints(theme, SIZE_LARGEST) ? SIZE_LARGEST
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

/* What most needs saying of a monster, as one character; or 0. */
static int sign_of(SceneSquare square)
{
    return square.marks & MARK_UNSAFE ? '!' : square.pose == POSE_AIMING ? "^v<>"[square.way] : 0;
}

/* A nest that someone stands in still shows its count. */
static void write_bowl(SceneSquare square, char *row, size_t room)
{
    snprintf(row, room, "\\%c%c/", square.marks & MARK_COIN ? '$' : '_',
             square.marks & MARK_HATCHED ? '_' : square_count_digit(square));
}

/* A monster that acts next turn is a solid block, and one that rests is not. With colour that takes
 * no emphasis, since turning one off costs more bytes than a change of colour. */
static Glyph monster_glyph(const Theme *theme, Piece monster, bool on_nest, SceneSquare square,
                           Size size)
{
    const Look *look = &looks[monster];
    const bool resting = square.pose == POSE_RESTING;
    const int capital = (unsigned char)piece_info(monster)->letter;
    const int letter = resting ? tolower(capital) : capital, sign = sign_of(square);
    const int number = square.number > 0 ? '0' + square.number : 0;
    Glyph glyph = {.style = !is_coloured(theme) ? (Style){.emphasis = resting ? 0 : REVERSE}
                            : resting           ? look->colour
                                                : (Style){COLOUR_BLACK, look->colour.ink, 0}};
    char *row = glyph.rows[0];
    const size_t room = sizeof glyph.rows[0];
    if (size == SIZE_LARGE) {
        const int eye = sign ? sign : resting ? 'z' : 'o';
        snprintf(row, room, "%c%c%c%c", look->ears[0], eye, number ? number : eye, look->ears[1]);
        if (on_nest)
            write_bowl(square, glyph.rows[1], room);
        else
            snprintf(glyph.rows[1], room, "%s", look->legs);
    } else if (size == SIZE_NORMAL) {
        snprintf(row, room, "%c%c", sign ? sign : letter, number ? number : ' ');
    } else {
        snprintf(row, room, "%c", letter);
    }
    if (on_nest && size < SIZE_LARGE)
        glyph.style.emphasis |= EMPHASIS_UNDERLINE;
    return glyph;
}

/* A nest shows its count and its monster's letter or ears, or once it has hatched its number. */
static Glyph nest_glyph(const Theme *theme, Piece monster, SceneSquare square, Size size)
{
    const bool unsafe = square.marks & (MARK_UNSAFE | MARK_CHARGE), high = square.count > 9;
    const char *ears = looks[monster].ears;
    const int count = (unsigned char)square_count_digit(square);
    Glyph glyph = {.style = {.ink = theme_style(theme, unsafe ? TONE_BAD : TONE_DOUBT).ink,
                             .emphasis = (unsafe ? EMPHASIS_UNDERLINE : 0U) |
                                         (square.marks & MARK_COIN ? BOLD : 0U)}};
    char *row = glyph.rows[0];
    const size_t room = sizeof glyph.rows[0];
    if (square.marks & MARK_HATCHED && size == SIZE_SMALL)
        snprintf(row, room, "_");
    else if (square.marks & MARK_HATCHED)
        snprintf(row, room, size == SIZE_LARGE ? "(#%d)" : "(%d", square.nest_number);
    else if (size == SIZE_LARGE)
        snprintf(row, room, "%c%c%c%c", ears[0], high ? '9' : ' ', count, ears[1]);
    else if (size == SIZE_NORMAL)
        snprintf(row, room, "%c%c", tolower(piece_info(monster)->letter), count);
    else
        snprintf(row, room, "%c", count);
    snprintf(glyph.rows[1], room, "%s",
             size < SIZE_LARGE          ? ""
             : square.marks & MARK_COIN ? "\\$_/"
                                        : "\\__/");
    return glyph;
}

/* What the table cannot hold of the player: the nest beneath, and the way last moved. */
static void finish_player(const Theme *theme, SceneSquare square, Size size, Glyph *glyph)
{
    static const char *const turned[DIRECTIONS] = {"@▲", "@▼", "◄@", "@►"};
    const size_t room = sizeof glyph->rows[0];
    const Piece piece = square_piece(square);
    if (piece == PIECE_PLAYER_ON_NEST && size == SIZE_SMALL)
        glyph->style.emphasis |= EMPHASIS_UNDERLINE;
    else if (piece == PIECE_PLAYER_ON_NEST && size == SIZE_LARGE)
        write_bowl(square, glyph->rows[1], room);
    else if (piece == PIECE_PLAYER_ON_NEST && !(square.marks & MARK_HATCHED))
        snprintf(glyph->rows[0], room, "@%c", square_count_digit(square));
    else if (piece == PIECE_PLAYER && size == SIZE_NORMAL && is_rich(theme))
        snprintf(glyph->rows[0], room, "%s",
                 turned[square.pose == POSE_TURNED ? square.way : MOVE_DOWN]);
}

/* Floor gets a colour in place of its dot, and a line under each crate parts it from the next. */
static void enrich(Piece piece, Size size, Glyph *glyph)
{
    Style *style = &glyph->style;
    if (piece == PIECE_FLOOR || piece == PIECE_GROUND)
        snprintf(glyph->rows[0], sizeof glyph->rows[0], "%*s", square_width(size), "");
    if (piece == PIECE_CRATE || piece == PIECE_CRATE_HOME)
        style->emphasis |= EMPHASIS_UNDERLINE;
    if (style->ground != COLOUR_DEFAULT || piece == PIECE_OUTSIDE || piece == PIECE_ROCK)
        return;
    style->ground = COLOUR_FLOOR;
    if (style->ink == COLOUR_DEFAULT || piece == PIECE_TARGET)
        style->ink = piece == PIECE_TARGET ? COLOUR_MINT : COLOUR_PAPER;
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
    if (piece == PIECE_PLAYER || piece == PIECE_PLAYER_ON_NEST)
        finish_player(theme, square, size, &glyph);
    if (is_rich(theme) && !theme->thrifty)
        enrich(piece, size, &glyph);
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
