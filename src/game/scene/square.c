/* Choosing the row of pieces.def that stands for a square. */
#include "game/scene/square.h"

#include <assert.h>

#include "base/memory.h"
#include "game/words/command.h"
#include "rules/nests.h"

static_assert(PIECE_BAT + MONSTER_KINDS * MONSTER_FORMS == PIECE_COUNT,
              "pieces.def ends with a row for each MonsterKind");

/* The table's short names for sets of games. */
enum {
    PUZZLE = SCOPE_PUZZLE,
    DUNGEON = SCOPE_DUNGEON,
    NESTS = SCOPE_NESTS,
    EDITOR = SCOPE_EDITOR,
    RUNS = DUNGEON | NESTS,
    PLAY = PUZZLE | RUNS,
    NOT_NESTS = PUZZLE | DUNGEON | EDITOR,
    ALL = PLAY | EDITOR,
};

const PieceInfo *piece_info(Piece piece)
{
    static const PieceInfo pieces[PIECE_COUNT] = {
        {"", ' ', 0, NULL, FORM_MONSTER},
#define PIECE(id, name, letter, scopes, ...) {name, letter, scopes, NULL, FORM_MONSTER},
#define MONSTER(id, name, letter, hue, colour, ears, legs, lesson)                                 \
    {name, letter, NESTS, lesson, FORM_MONSTER},                                                   \
        {name " on a nest", letter, NESTS, lesson, FORM_ON_NEST},                                  \
        {name " nest", 'x', NESTS, lesson, FORM_NEST},
#include "game/scene/pieces.def"
#undef PIECE
#undef MONSTER
    };
    return &pieces[piece];
}

SceneSquare square_of_xsb(char character)
{
    const bool target = character == '.' || character == '*' || character == '+';
    SceneSquare square = {.ground = character == '#' ? PIECE_WALL
                                    : target         ? PIECE_TARGET
                                                     : PIECE_FLOOR};
    if (character == '$' || character == '*')
        square.piece = PIECE_CRATE;
    else if (character == '@' || character == '+')
        square.piece = PIECE_PLAYER;
    else if (square.ground == PIECE_FLOOR && character != ' ')
        square.piece = PIECE_UNKNOWN;
    return square;
}

Piece square_piece(SceneSquare square)
{
    const bool nest = piece_info(square.ground)->form == FORM_NEST;
    if (square.piece == PIECE_NONE)
        return square.ground == PIECE_NONE ? PIECE_FLOOR : square.ground;
    if (!nest && square.ground != PIECE_TARGET)
        return square.piece;
    if (square.piece == PIECE_CRATE)
        return PIECE_CRATE_HOME;
    if (square.piece == PIECE_PLAYER)
        return nest ? PIECE_PLAYER_ON_NEST : PIECE_PLAYER_ON_TARGET;
    return nest ? (Piece)((int)square.piece + FORM_ON_NEST) : PIECE_BAT_ON_TARGET;
}

bool piece_is_bare(Piece piece)
{
    return piece == PIECE_FLOOR || piece == PIECE_GROUND || piece == PIECE_DOORWAY ||
           piece == PIECE_DEAD_SQUARE;
}

char square_count_digit(SceneSquare square)
{
    return (char)(square.count > 9 ? '+' : '0' + square.count);
}

typedef enum { ON_OTHER, ON_CRATE, ON_TARGET, ON_NEST, ON_FLOOR, ON_OUTSIDE } Beneath;

/* How each mark shows, by what it is on. The first row that fits is used. */
static const struct {
    Beneath beneath;
    SquareMark mark;
    Piece shown;
} marks[] = {
    {ON_CRATE, MARK_SELECTED, PIECE_SELECTED},   {ON_CRATE, MARK_BLAMED, PIECE_BLAMED},
    {ON_CRATE, MARK_UNSAFE, PIECE_WARNED_PUSH},  {ON_CRATE, MARK_HINT, PIECE_HINT_UP},
    {ON_CRATE, MARK_REACH, PIECE_MOVABLE},       {ON_CRATE, MARK_UNUSED, PIECE_UNUSED_CRATE},
    {ON_TARGET, MARK_AT_STAKE, PIECE_AT_STAKE},  {ON_TARGET, MARK_WAY_END, PIECE_REACH_TARGET},
    {ON_TARGET, MARK_LOSES, PIECE_AT_STAKE},     {ON_TARGET, MARK_REACH, PIECE_REACH_TARGET},
    {ON_NEST, MARK_WAY_END, PIECE_REACH_TARGET}, {ON_OUTSIDE, MARK_IMAGE, PIECE_IMAGE},
    {ON_FLOOR, MARK_IMAGE, PIECE_IMAGE},         {ON_FLOOR, MARK_GAP, PIECE_GAP},
    {ON_FLOOR, MARK_CHARGE, PIECE_CHARGE_UP},    {ON_FLOOR, MARK_BELL, PIECE_BELL},
    {ON_FLOOR, MARK_UNSAFE, PIECE_WARNED},       {ON_FLOOR, MARK_WAY_END, PIECE_WAY_END},
    {ON_FLOOR, MARK_WAY, PIECE_REACH},           {ON_FLOOR, MARK_AT_STAKE, PIECE_SHUT_OFF},
    {ON_FLOOR, MARK_LOSES, PIECE_REACH_LOST},    {ON_FLOOR, MARK_REACH, PIECE_REACH},
    {ON_FLOOR, MARK_UNUSED, PIECE_UNUSED_FLOOR}, {ON_FLOOR, MARK_DEAD, PIECE_DEAD_SQUARE},
};

Piece square_mark(SceneSquare square)
{
    const Piece piece = square_piece(square);
    const Beneath beneath = square.piece == PIECE_CRATE            ? ON_CRATE
                            : piece == PIECE_TARGET                ? ON_TARGET
                            : piece == PIECE_OUTSIDE               ? ON_OUTSIDE
                            : piece_info(piece)->form == FORM_NEST ? ON_NEST
                            : piece_is_bare(piece)                 ? ON_FLOOR
                                                                   : ON_OTHER;
    for (size_t i = 0; square.marks && i < COUNT_OF(marks); i++) {
        const bool points = marks[i].mark == MARK_HINT || marks[i].mark == MARK_CHARGE;
        if (marks[i].beneath == beneath && square.marks & marks[i].mark)
            return marks[i].shown + (points ? (unsigned)square.way : 0);
    }
    return PIECE_NONE;
}

Piece square_shown(SceneSquare square)
{
    const Piece mark = square_mark(square), piece = square_piece(square);
    if (mark == PIECE_WARNED_PUSH && piece == PIECE_CRATE_HOME)
        return PIECE_WARNED_PUSH_HOME;
    return mark != PIECE_NONE ? mark : square.pose == POSE_FALLEN ? PIECE_FALLEN : piece;
}
