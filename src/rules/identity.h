/* What makes two boards the same puzzle, and how a solution of one becomes a solution of the other.
 *
 * Two boards are the same puzzle when the player's areas match square for square, in any of the
 * eight orientations, and the player can walk to the same squares without pushing. Whatever lies
 * outside the player's area is decoration, and does not count. */
#ifndef RULES_IDENTITY_H
#define RULES_IDENTITY_H

#include "rules/level.h"

/* A hash of the puzzle. Scripts and caches keep it, so the way it is computed must not change. */
typedef uint64_t PuzzleId;

/* An id as it is printed: 16 hexadecimal digits. */
typedef struct {
    char text[17];
} PuzzleIdText;

PuzzleId identity_of(const Level *level);
PuzzleIdText identity_text(PuzzleId id);

/* Rewrites a solution of `from` as a solution of `to`, in LURD, for the caller to free. If the
 * player starts elsewhere, the walk to the first push becomes a shortest one. The result has been
 * replayed. NULL if the boards are different puzzles, or the moves do not solve them. */
char *identity_carry(const Level *from, const Level *to, const char *solution);

#endif
