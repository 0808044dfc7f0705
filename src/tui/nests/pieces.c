/* The glyphs of nests. Every piece differs from every other in its characters, not just in colour.
 * A nest is a bowl, which takes the lower row of a large square whatever stands in it. */
#include "tui/nests/pieces.h"

#include <assert.h>

static_assert(LOOK_MONSTER_ON_NEST + MONSTER_KINDS * POSES <= UINT8_MAX, "a look is a byte");

static const char bowl[] = "\\__/";

/* Small, normal, normal on a nest, and the two rows of large. Only boars aim. */
static const char *const monster_shapes[MONSTER_KINDS][POSES][5] = {
    [MONSTER_BAT][POSE_AWAKE] = {"B", "B ", "B_", "^oo^", "/\\/\\"},
    [MONSTER_BAT][POSE_RESTING] = {"b", "bz", "b_", "^zz^", "/\\/\\"},
    [MONSTER_BEETLE][POSE_AWAKE] = {"E", "E ", "E_", "}oo{", "/||\\"},
    [MONSTER_BEETLE][POSE_RESTING] = {"e", "ez", "e_", "}zz{", "/||\\"},
    [MONSTER_BOAR][POSE_AWAKE] = {"O", "O ", "O_", "[oo]", "L::J"},
    [MONSTER_BOAR][POSE_RESTING] = {"o", "oz", "o_", "[zz]", "L::J"},
    [MONSTER_BOAR][MOVE_UP] = {"O", "O^", "O_", "[^^]", "L::J"},
    [MONSTER_BOAR][MOVE_DOWN] = {"O", "Ov", "O_", "[vv]", "L::J"},
    [MONSTER_BOAR][MOVE_LEFT] = {"O", "<O", "O_", "[<<]", "L::J"},
    [MONSTER_BOAR][MOVE_RIGHT] = {"O", "O>", "O_", "[>>]", "L::J"},
};

#define EACH_DIGIT(before, after)                                                                  \
    before "0" after, before "1" after, before "2" after, before "3" after, before "4" after,      \
        before "5" after, before "6" after, before "7" after, before "8" after, before "9" after

/* For each size, the top row of a bare nest by what it shows. */
static const char *const nest_shapes[MONSTER_KINDS][SIZE_LARGE + 1][SHOWN_COUNTS] = {
    [MONSTER_BAT] = {{EACH_DIGIT("", ""), "+", "_"},
                     {EACH_DIGIT("b", ""), "b+", "()"},
                     {EACH_DIGIT("^ ", "^"), "^9+^", "    "}},
    [MONSTER_BEETLE] = {{EACH_DIGIT("", ""), "+", "_"},
                        {EACH_DIGIT("e", ""), "e+", "()"},
                        {EACH_DIGIT("} ", "{"), "}9+{", "    "}},
    [MONSTER_BOAR] = {{EACH_DIGIT("", ""), "+", "_"},
                      {EACH_DIGIT("o", ""), "o+", "()"},
                      {EACH_DIGIT("[ ", "]"), "[9+]", "    "}},
};

/* Small, normal, and the two rows of large. */
static const char *const mark_shapes[LOOK_NEST - LOOK_TAR][4] = {
    {"~", "~~", " ~~ ", "~~~~"},   /* tar */
    {"A", "/\\", " /\\ ", "(__)"}, /* the bell */
    {"@", "@_", "(@@)", bowl},     /* the player on a nest */
    {"^", "^^", " ^^ ", "    "},   /* a boar's line, in the order of Move */
    {"v", "vv", " vv ", "    "},   {"<", "<<", " << ", "    "}, {">", ">>", " >> ", "    "},
};

static const Colour kind_colours[MONSTER_KINDS] = {
    [MONSTER_BAT] = COLOUR_MAGENTA, [MONSTER_BEETLE] = COLOUR_SKY, [MONSTER_BOAR] = COLOUR_RED};

static bool is_coloured(const Theme *theme)
{
    return theme->colour && theme->name != THEME_PLAIN;
}

/* A monster that acts next turn is a solid block, and one that rests is not. With colour that takes
 * no emphasis, since turning one off costs more bytes than a change of colour. */
static Style monster_style(const Theme *theme, int kind, bool resting)
{
    if (!is_coloured(theme))
        return (Style){.emphasis = resting ? 0 : EMPHASIS_REVERSE};
    return resting ? (Style){.ink = kind_colours[kind]}
                   : (Style){.ink = COLOUR_BLACK, .ground = kind_colours[kind]};
}

static Glyph monster_glyph(const Theme *theme, int index, bool on_nest, Size size)
{
    const int kind = index / POSES, pose = index % POSES;
    const char *const *shapes = monster_shapes[kind][pose];
    Style style = monster_style(theme, kind, pose == POSE_RESTING);
    if (size == SIZE_LARGE)
        return (Glyph){{shapes[3], on_nest ? bowl : shapes[4]}, style};
    if (size == SIZE_SMALL && on_nest)
        style.emphasis |= EMPHASIS_UNDERLINE;
    return (Glyph){{shapes[size == SIZE_SMALL ? 0 : 1 + on_nest]}, style};
}

static Glyph nest_glyph(const Theme *theme, int index, bool unsafe, Size size)
{
    const Style style = {.ink = theme_style(theme, unsafe ? TONE_BAD : TONE_DOUBT).ink,
                         .emphasis = unsafe ? EMPHASIS_UNDERLINE : 0};
    return (Glyph){{nest_shapes[index / SHOWN_COUNTS][size][index % SHOWN_COUNTS],
                    size == SIZE_LARGE ? bowl : NULL},
                   style};
}

static Glyph mark_glyph(const Theme *theme, int look, Size size)
{
    const char *const *shapes = mark_shapes[look - LOOK_TAR];
    Style style = theme_style(theme, TONE_STRONG);
    if (look >= LOOK_CHARGE_LINE)
        style = (Style){.ink = is_coloured(theme) ? COLOUR_RED : COLOUR_DEFAULT};
    if (look == LOOK_PLAYER_ON_NEST) {
        style = theme_glyph(theme, LOOK_PLAYER, size).style;
        style.emphasis |= size == SIZE_SMALL ? EMPHASIS_UNDERLINE : 0U;
    }
    return (Glyph){{shapes[size], size == SIZE_LARGE ? shapes[3] : NULL}, style};
}

Glyph pieces_glyph(const Theme *theme, int look, Size size)
{
    if (look >= LOOK_MONSTER_ON_NEST)
        return monster_glyph(theme, look - LOOK_MONSTER_ON_NEST, true, size);
    if (look >= LOOK_MONSTER)
        return monster_glyph(theme, look - LOOK_MONSTER, false, size);
    if (look >= LOOK_UNSAFE_NEST)
        return nest_glyph(theme, look - LOOK_UNSAFE_NEST, true, size);
    if (look >= LOOK_NEST)
        return nest_glyph(theme, look - LOOK_NEST, false, size);
    return look >= LOOK_TAR ? mark_glyph(theme, look, size) : theme_glyph(theme, (Look)look, size);
}

/* Puts a mark of danger on bare floor. An empty nest has a look of its own for that. */
static void mark_danger(BoardView *view, Square square, int mark)
{
    const int look = view->looks[square];
    if (look == LOOK_FLOOR)
        view->looks[square] = (uint8_t)mark;
    else if (look >= LOOK_NEST && look < LOOK_UNSAFE_NEST)
        view->looks[square] = (uint8_t)(look - LOOK_NEST + LOOK_UNSAFE_NEST);
}

void pieces_mark_unsafe(BoardView *view, Square square)
{
    mark_danger(view, square, LOOK_WARNED);
}

static void add_nest(BoardView *view, const Nest *nest)
{
    const int count = nest->monster != NOWHERE   ? COUNT_NONE
                      : nest->count < COUNT_HIGH ? nest->count
                                                 : COUNT_HIGH;
    uint8_t *look = &view->looks[nest->square];
    if (*look == LOOK_TARGET)
        *look = (uint8_t)NEST_LOOK(nest->kind, count);
    else if (*look == LOOK_PLAYER_ON_TARGET)
        *look = LOOK_PLAYER_ON_NEST;
}

static void add_monster(BoardView *view, const NestsState *state, const Nest *nest)
{
    const int pose = nest->rest > 0 ? POSE_RESTING : nest->aiming ? nest->aim : POSE_AWAKE;
    const int on_nest =
        nests_nest_at(state, nest->monster) >= 0 ? LOOK_MONSTER_ON_NEST - LOOK_MONSTER : 0;
    view->looks[nest->monster] = (uint8_t)(MONSTER_LOOK(nest->kind, pose) + on_nest);
}

void pieces_add(BoardView *view, const Position *position, const NestsState *state)
{
    const Nest *const end = state->nests + state->nest_count;
    view->own_glyphs = pieces_glyph;
    for (const Nest *nest = state->nests; nest < end; nest++)
        add_nest(view, nest);
    for (Square square = 0; square < SQUARE_SET_BITS; square++) {
        if (view->looks[square] == LOOK_FLOOR && square_set_has(state->tar, square))
            view->looks[square] = LOOK_TAR;
        for (const Nest *nest = state->nests; nest < end; nest++)
            if (square_set_has(nests_charge_line(state, position, nest), square))
                mark_danger(view, square, LOOK_CHARGE_LINE + nest->aim);
    }
    if (state->bell_turns > 0 && view->looks[state->bell] == LOOK_FLOOR)
        view->looks[state->bell] = LOOK_BELL;
    for (const Nest *nest = state->nests; nest < end; nest++)
        if (nest->monster != NOWHERE)
            add_monster(view, state, nest);
}
