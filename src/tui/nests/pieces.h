/* How nests, monsters and their marks look on a board. */
#ifndef TUI_NESTS_PIECES_H
#define TUI_NESTS_PIECES_H

#include "rules/nests.h"
#include "tui/common/board_view.h"

/* A monster's first four poses are those of aiming, in the order of Move. */
enum { POSE_AWAKE = DIRECTIONS, POSE_RESTING, POSES };

/* A bare nest shows a count from 0 to 9, that its count is higher, or that its monster is out. */
enum { COUNT_HIGH = 10, COUNT_NONE, SHOWN_COUNTS };

/* The looks that only nests has. */
enum {
    LOOK_TAR = LOOK_COUNT,
    LOOK_BELL,
    LOOK_PLAYER_ON_NEST,
    LOOK_CHARGE_LINE, /* one for each direction */
    LOOK_NEST = LOOK_CHARGE_LINE + DIRECTIONS,
    LOOK_UNSAFE_NEST = LOOK_NEST + MONSTER_KINDS * SHOWN_COUNTS,
    LOOK_MONSTER = LOOK_UNSAFE_NEST + MONSTER_KINDS * SHOWN_COUNTS,
    LOOK_MONSTER_ON_NEST = LOOK_MONSTER + MONSTER_KINDS * POSES,
};

/* Constant expressions, for legends. */
#define NEST_LOOK(kind, count) (LOOK_NEST + (kind)*SHOWN_COUNTS + (count))
#define MONSTER_LOOK(kind, pose) (LOOK_MONSTER + (kind)*POSES + (pose))

/* As OwnGlyphs has it. It draws the theme's looks too. */
Glyph pieces_glyph(const Theme *theme, int look, Size size);

/* Adds nests, monsters, tar, the bell and the boars' lines to a board that has just been set. */
void pieces_add(BoardView *view, const Position *position, const NestsState *state);

/* Marks a square as one where the player would be wounded, unless a piece must show there. */
void pieces_mark_unsafe(BoardView *view, Square square);

#endif
