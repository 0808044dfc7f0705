/* The eight ways to turn and mirror a board, and what they do to its squares and moves. */
#ifndef RULES_ORIENTATION_H
#define RULES_ORIENTATION_H

#include "rules/level.h"

/* A board is first turned clockwise, and then, if mirrored, its left and right are swapped.
 * A zeroed Orientation changes nothing. */
typedef struct {
    uint8_t quarter_turns; /* from 0 to 3 */
    bool mirrored;
} Orientation;

enum { ORIENTATION_COUNT = 8 };

/* Each of the eight, for an index from 0, which is the one that changes nothing. */
Orientation orientation_at(int32_t index);

/* The orientation that undoes this one. */
Orientation orientation_inverse(Orientation orientation);

/* The orientation that does `first` and then `second`. */
Orientation orientation_compose(Orientation first, Orientation second);

/* Whether the board's width becomes its height. */
static inline bool orientation_swaps_sides(Orientation orientation)
{
    return orientation.quarter_turns % 2 != 0;
}

/* Where a square of a `width` x `height` board ends up, as a square of the oriented board. */
Square orientation_square(Orientation orientation, int32_t width, int32_t height, Square square);

/* What a step becomes. Other moves stay as they are. */
Move orientation_move(Orientation orientation, Move move);

/* Rewrites LURD in place, keeping each letter's case and every other character. */
void orientation_letters(Orientation orientation, char *letters);

/* An oriented copy of a level, for the caller to free. */
Level *orientation_level(Orientation orientation, const Level *level);

#endif
