/* Sets of a room's squares, a bit a square in reading order, and a flood fill over them.
 *
 * Rooms of up to 64 squares, which are the usual ones, fit in one word. Only the first
 * `Plot.words` words of a set are ever read, so a search can store sets that short. */
#ifndef GENERATE_SQUARES_H
#define GENERATE_SQUARES_H

#include "rules/level.h"

enum { ROOM_MAX_WORDS = 8, ROOM_MAX_SQUARES = 64 * ROOM_MAX_WORDS, ROOM_MAX_SIDE = 63 };

typedef uint64_t Squares[ROOM_MAX_WORDS];

/* For functions that take the number of words: where the caller names a constant, the compiler
 * makes a copy without loops. */
#define UNROLLED static inline __attribute__((always_inline))

/* The rectangle that the sets lie in. */
typedef struct {
    int32_t width, height, words;
    int32_t strides[DIRECTIONS]; /* what a step adds to a square */
    Squares has_left, has_right; /* the squares with a neighbour on that side */
} Plot;

Plot plot_new(int32_t width, int32_t height);

/* Sets `region` to the squares of `open` that can be walked to from `from`, itself open. */
void squares_flood(const Plot *plot, const uint64_t *open, Square from, uint64_t *region);

int32_t squares_count(const Plot *plot, const uint64_t *set);

/* The member that has `rank` others before it. There must be one. */
Square squares_member(const uint64_t *set, int32_t rank);

static inline bool squares_have(const uint64_t *set, Square square)
{
    return (set[square >> 6] >> (square & 63) & 1) != 0;
}

static inline void squares_flip(uint64_t *set, Square square)
{
    set[square >> 6] ^= UINT64_C(1) << (square & 63);
}

static inline void squares_put(uint64_t *set, Square square, bool member)
{
    if (squares_have(set, square) != member)
        squares_flip(set, square);
}

/* The least member that is `from` or later, or NO_SQUARE. */
static inline Square squares_next(const Plot *plot, const uint64_t *set, Square from)
{
    uint64_t wanted = UINT64_MAX << (from & 63);
    for (int32_t word = from >> 6; word < plot->words; word++, wanted = UINT64_MAX)
        if (set[word] & wanted)
            return word * 64 + __builtin_ctzll(set[word] & wanted);
    return NO_SQUARE;
}

/* NO_SQUARE past the edge. */
static inline Square plot_neighbour(const Plot *plot, Square square, Move direction)
{
    if (direction == MOVE_LEFT)
        return squares_have(plot->has_left, square) ? square - 1 : NO_SQUARE;
    if (direction == MOVE_RIGHT)
        return squares_have(plot->has_right, square) ? square + 1 : NO_SQUARE;
    const Square next = square + plot->strides[direction];
    return next >= 0 && next < plot->width * plot->height ? next : NO_SQUARE;
}

/* Whether the neighbour of `square` in a direction is on the plot and in the set. */
static inline bool squares_have_neighbour(const Plot *plot, const uint64_t *set, Square square,
                                          Move direction)
{
    const Square next = plot_neighbour(plot, square, direction);
    return next != NO_SQUARE && squares_have(set, next);
}

/* One word of the set of squares whose neighbour in a direction belongs to `set`. */
UNROLLED uint64_t squares_facing(const Plot *plot, int32_t words, const uint64_t *set, int32_t word,
                                 Move direction)
{
    const uint64_t earlier = word > 0 ? set[word - 1] : 0;
    const uint64_t later = word + 1 < words ? set[word + 1] : 0;
    switch (direction) {
    case MOVE_UP:
        return set[word] << plot->width | earlier >> (64 - plot->width);
    case MOVE_DOWN:
        return set[word] >> plot->width | later << (64 - plot->width);
    case MOVE_LEFT:
        return (set[word] << 1 | earlier >> 63) & plot->has_left[word];
    default:
        return (set[word] >> 1 | later << 63) & plot->has_right[word];
    }
}

#endif
