/* Bitboards: sets of cells, a bit each. Only a grid's first `words` words mean anything. */
#ifndef SOLVER_BOARD_BITS_H
#define SOLVER_BOARD_BITS_H

#include <stdbool.h>
#include <stdint.h>

#include "rules/level.h"

/* A square in the solver's own numbering: see grid.h. */
typedef int32_t Cell;
enum { NO_CELL = -1 };

typedef uint64_t Word;
enum { MAX_WORDS = (LEVEL_MAX_SIDE + 1) * (LEVEL_MAX_SIDE + 3) / 64 + 1 };

/* Room for any board, for use on the stack. What is kept is sized to its grid. */
typedef Word Bits[MAX_WORDS];

static inline bool bits_has(const Word *bits, Cell cell)
{
    return (bits[cell >> 6] >> (cell & 63) & 1) != 0;
}

static inline void bits_add(Word *bits, Cell cell)
{
    bits[cell >> 6] |= (Word)1 << (cell & 63);
}

static inline void bits_remove(Word *bits, Cell cell)
{
    bits[cell >> 6] &= ~((Word)1 << (cell & 63));
}

/* Loops over the words. Telling the compiler that there is at least one keeps it from turning these
 * short loops into calls of memcpy() or memset(), which are slower. */
#define EACH_WORD(i, words) for (int32_t i = 0; (i) == 0 || (i) < (words); (i)++)

static inline void bits_clear(Word *bits, int32_t words)
{
    EACH_WORD (i, words)
        bits[i] = 0;
}

static inline void bits_copy(Word *copy, const Word *bits, int32_t words)
{
    EACH_WORD (i, words)
        copy[i] = bits[i];
}

static inline void bits_and(Word *result, const Word *a, const Word *b, int32_t words)
{
    EACH_WORD (i, words)
        result[i] = a[i] & b[i];
}

static inline void bits_or(Word *result, const Word *a, const Word *b, int32_t words)
{
    EACH_WORD (i, words)
        result[i] = a[i] | b[i];
}

static inline void bits_minus(Word *result, const Word *a, const Word *b, int32_t words)
{
    EACH_WORD (i, words)
        result[i] = a[i] & ~b[i];
}

static inline bool bits_equal(const Word *a, const Word *b, int32_t words)
{
    Word differing = 0;
    EACH_WORD (i, words)
        differing |= a[i] ^ b[i];
    return differing == 0;
}

static inline bool bits_within(const Word *part, const Word *whole, int32_t words)
{
    Word outside = 0;
    EACH_WORD (i, words)
        outside |= part[i] & ~whole[i];
    return outside == 0;
}

static inline bool bits_meet(const Word *a, const Word *b, int32_t words)
{
    Word common = 0;
    EACH_WORD (i, words)
        common |= a[i] & b[i];
    return common != 0;
}

static inline int32_t word_count(Word word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int32_t)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* Adds a word to a hash, whose high bits are the best. */
static inline uint64_t bits_mix(uint64_t hash, Word word)
{
    return (hash ^ hash >> 31 ^ word ^ word >> 27) * 0x9E3779B97F4A7C15U;
}

/* The lowest bit of a word that is not zero. */
static inline int32_t word_first(Word word)
{
    return __builtin_ctzll(word);
}

static inline int32_t bits_count_common(const Word *a, const Word *b, int32_t words)
{
    int32_t count = 0;
    EACH_WORD (i, words)
        count += word_count(a[i] & b[i]);
    return count;
}

static inline int32_t bits_count(const Word *bits, int32_t words)
{
    return bits_count_common(bits, bits, words);
}

/* The lowest cell, or NO_CELL. */
static inline Cell bits_first(const Word *bits, int32_t words)
{
    EACH_WORD (i, words)
        if (bits[i])
            return i * 64 + word_first(bits[i]);
    return NO_CELL;
}

/* Word `i` of the set of cells whose neighbour at `offset` is in `bits`. */
static inline Word bits_beside(const Word *bits, int32_t words, int32_t i, int32_t offset)
{
    const uint32_t shift = (uint32_t)offset & 63;
    const int32_t low = i + (offset - (int32_t)shift) / 64;
    const Word first = low >= 0 && low < words ? bits[low] : 0;
    const Word second = low + 1 >= 0 && low + 1 < words ? bits[low + 1] : 0;
    return first >> shift | second << 1 << (63 - shift);
}

typedef struct {
    const Word *bits;
    int32_t words, index;
    Word left;
} BitsWalk;

static inline Cell bits_walk(BitsWalk *walk)
{
    while (!walk->left) {
        if (++walk->index >= walk->words)
            return NO_CELL;
        walk->left = walk->bits[walk->index];
    }
    const Cell cell = walk->index * 64 + word_first(walk->left);
    walk->left &= walk->left - 1;
    return cell;
}

/* Runs the statement that follows for each cell, from the lowest. `break` works as usual. */
#define EACH_CELL(cell, bits, words)                                                               \
    for (BitsWalk cell##_walk = {bits, words, 0, (bits)[0]}; cell##_walk.index >= 0;               \
         cell##_walk.index = -1)                                                                   \
        for (Cell cell; ((cell) = bits_walk(&cell##_walk)) != NO_CELL;)

/* Unrolling this makes each direction's offsets constant, and its branches easier to predict. */
#define EACH_DIRECTION(direction)                                                                  \
    _Pragma("GCC unroll 4") for (Move direction = MOVE_UP; (direction) <= MOVE_RIGHT; (direction)++)

#endif
