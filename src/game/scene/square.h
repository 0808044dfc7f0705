/* One square of a Scene: its ground, what stands on it, and its marks. */
#ifndef GAME_SCENE_SQUARE_H
#define GAME_SCENE_SQUARE_H

#include "rules/level.h"

#include <stddef.h>

/* The rows of pieces.def. */
typedef enum {
    PIECE_NONE,
#define PIECE(id, ...) PIECE_##id,
#define MONSTER(id, ...) PIECE_##id, PIECE_##id##_ON_NEST, PIECE_##id##_NEST,
#include "game/scene/pieces.def"
#undef PIECE
#undef MONSTER
    PIECE_COUNT,
} Piece;

/* The three pieces that each kind of monster has. */
typedef enum { FORM_MONSTER, FORM_ON_NEST, FORM_NEST, MONSTER_FORMS } MonsterForm;

typedef struct {
    const char *name;
    char letter;
    unsigned scopes;    /* of the games that have it */
    const char *lesson; /* NULL unless it is a monster of nests, in one of its forms */
    MonsterForm form;
} PieceInfo;

const PieceInfo *piece_info(Piece piece);

/* `kind` is a MonsterKind. */
static inline Piece piece_of_monster(int32_t kind, MonsterForm form)
{
    return (Piece)(PIECE_BAT + kind * MONSTER_FORMS + (int32_t)form);
}

/* One who is turned, or is aiming, looks along the square's `way`. */
typedef enum { POSE_PLAIN, POSE_TURNED, POSE_RESTING, POSE_AIMING, POSE_FALLEN } Pose;

/* What is true of a square. Which of its marks shows is for square_shown() to say. */
typedef enum {
    MARK_WALLED_OFF = 1 << 0, /* what is here is only decoration, outside the walls */
    MARK_STAND_OUT = 1 << 1,  /* it would be lost on so large a map, if it were drawn plainly */
    MARK_HATCHED = 1 << 2,    /* a nest whose monster is out, so it has no count */
    MARK_UNSAFE = 1 << 3,     /* a step or a push this way would be wounded */
    MARK_CHARGE = 1 << 4,     /* a boar will run over it, going `way` */
    MARK_BELL = 1 << 5,
    MARK_DEAD = 1 << 6,     /* no crate could get from here to a target */
    MARK_BLAMED = 1 << 7,   /* a crate that loses the level */
    MARK_AT_STAKE = 1 << 8, /* a target that cannot be filled, or floor that is shut off */
    MARK_HINT = 1 << 9,     /* a crate to push, going `way` */
    MARK_WAY = 1 << 10,     /* a hinted crate passes over it */
    MARK_WAY_END = 1 << 11,
    MARK_SELECTED = 1 << 12,
    MARK_REACH = 1 << 13,    /* what is selected can get here; or this crate can be moved */
    MARK_LOSES = 1 << 14,    /* and would plainly be lost here */
    MARK_UNUSED = 1 << 15,   /* by the best solution */
    MARK_GAP = 1 << 16,      /* in the walls */
    MARK_IMAGE = 1 << 17,    /* of the cursor, by the symmetry that is being drawn with */
    MARK_ON_CRATE = 1 << 18, /* the player is, as can happen at the start of reverse play */
    MARK_COIN = 1 << 19,     /* a nest that has yet to pay */
} SquareMark;

/* One for a legend may leave its ground zeroed, which stands for floor. */
typedef struct {
    Piece ground, piece;
    Pose pose;
    Move way;
    uint8_t count;               /* turns until a nest hatches */
    uint8_t number, nest_number; /* of the rows that list the monster and the nest, or 0 */
    char label[3];               /* the letters that choose it, or "" */
    uint32_t marks;
} SceneSquare;

/* What a character of XSB stands for. A blank is floor. */
SceneSquare square_of_xsb(char character);

/* The row of the table for the piece on its ground, such as a crate on a target. */
Piece square_piece(SceneSquare square);

/* The row for the one mark that shows, or PIECE_NONE. */
Piece square_mark(SceneSquare square);

/* The one row that stands for it all: that of the mark, or of the pose, or of the piece. */
Piece square_shown(SceneSquare square);

/* A nest's count as one character, which is + from ten on. */
char square_count_digit(SceneSquare square);

/* Whether it is floor with nothing that a mark would hide. */
bool piece_is_bare(Piece piece);

#endif
