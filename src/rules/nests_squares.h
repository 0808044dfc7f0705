/* Sets of squares in a room of nests, as the bits of one 64-bit word.
 *
 * Every room is a level of the same size, with an outer wall. Its last square of floor is number
 * 61, so bit N can stand for square N. Shifting a set moves its squares one step, and the outer
 * wall keeps them from wrapping round into the next row. */
#ifndef RULES_NESTS_SQUARES_H
#define RULES_NESTS_SQUARES_H

#include "rules/position.h"

enum { NESTS_WIDTH = 9, NESTS_HEIGHT = 8, SQUARE_SET_BITS = 64 };

typedef uint64_t SquareSet;

/* The set of one square. It is empty for the part of the outer wall that has no bit. */
static inline SquareSet square_set_of(Square square)
{
    return (uint32_t)square < SQUARE_SET_BITS ? UINT64_C(1) << square : 0;
}

static inline bool square_set_has(SquareSet set, Square square)
{
    return (set & square_set_of(square)) != 0;
}

/* The lowest square of a set that is not empty. */
static inline Square square_set_first(SquareSet set)
{
    return __builtin_ctzll(set);
}

static inline int32_t square_set_count(SquareSet set)
{
    return __builtin_popcountll(set);
}

/* The squares that are one step from a member. */
static inline SquareSet square_set_beside(SquareSet set)
{
    return set >> NESTS_WIDTH | set << NESTS_WIDTH | set >> 1 | set << 1;
}

/* The square one step from a square of floor. */
static inline Square nests_neighbour(Square square, Move direction)
{
    static const int8_t strides[DIRECTIONS] = {-NESTS_WIDTH, NESTS_WIDTH, -1, 1};
    return square + strides[direction];
}

/* Where a position's crates are. */
static inline SquareSet nests_crates(const Position *position)
{
    const uint8_t *bytes = position->crates;
    return (SquareSet)bytes[0] | (SquareSet)bytes[1] << 8 | (SquareSet)bytes[2] << 16 |
           (SquareSet)bytes[3] << 24 | (SquareSet)bytes[4] << 32 | (SquareSet)bytes[5] << 40 |
           (SquareSet)bytes[6] << 48 | (SquareSet)bytes[7] << 56;
}

#endif
