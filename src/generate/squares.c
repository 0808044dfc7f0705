/* Sets of squares. */
#include "generate/squares.h"

#include <assert.h>

Plot plot_new(int32_t width, int32_t height)
{
    assert(width <= ROOM_MAX_SIDE && width * height <= ROOM_MAX_SQUARES);
    Plot plot = {
        .width = width,
        .height = height,
        .words = (width * height + 63) / 64,
        .strides = {[MOVE_UP] = -width, [MOVE_DOWN] = width, [MOVE_LEFT] = -1, [MOVE_RIGHT] = 1},
    };
    for (Square square = 0; square < width * height; square++) {
        squares_put(plot.has_left, square, square % width > 0);
        squares_put(plot.has_right, square, square % width < width - 1);
    }
    return plot;
}

UNROLLED void flood(const Plot *plot, int32_t words, const uint64_t *open, Square from,
                    uint64_t *region)
{
    Squares found, enter_from_left;
#pragma GCC unroll 4
    for (int32_t word = 0; word < words; word++) {
        found[word] = (uint64_t)(word == from >> 6) << (from & 63);
        enter_from_left[word] = open[word] & plot->has_left[word];
    }
    uint64_t grown;
    do {
        grown = 0;
#pragma GCC unroll 4
        for (int32_t word = 0; word < words; word++) {
            const uint64_t before = found[word], run = enter_from_left[word];
            found[word] |= open[word] & (squares_facing(plot, words, found, word, MOVE_UP) |
                                         squares_facing(plot, words, found, word, MOVE_DOWN) |
                                         squares_facing(plot, words, found, word, MOVE_LEFT) |
                                         squares_facing(plot, words, found, word, MOVE_RIGHT));
            /* The carry of an addition runs to the right end of each stretch of open squares. */
            found[word] |= run & (((found[word] & run) + run) ^ run);
            grown |= found[word] ^ before;
        }
    } while (grown);
#pragma GCC unroll 4
    for (int32_t word = 0; word < words; word++)
        region[word] = found[word];
}

void squares_flood(const Plot *plot, const uint64_t *open, Square from, uint64_t *region)
{
    if (plot->words == 1)
        flood(plot, 1, open, from, region);
    else if (plot->words == 2)
        flood(plot, 2, open, from, region);
    else if (plot->words == 3)
        flood(plot, 3, open, from, region);
    else if (plot->words == 4)
        flood(plot, 4, open, from, region);
    else
        flood(plot, plot->words, open, from, region);
}

int32_t squares_count(const Plot *plot, const uint64_t *set)
{
    int32_t count = 0;
    for (int32_t word = 0; word < plot->words; word++)
        for (uint64_t bits = set[word]; bits; bits &= bits - 1)
            count++;
    return count;
}

Square squares_member(const uint64_t *set, int32_t rank)
{
    Square square = 0;
    while (!squares_have(set, square) || rank-- > 0)
        square++;
    return square;
}
