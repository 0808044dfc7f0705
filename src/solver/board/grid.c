/* The level, cropped and numbered for bitboards; and flood fill. */
#include "solver/board/grid.h"

static void crop(Grid *grid, const Level *level)
{
    int32_t right = 0, bottom = 0;
    grid->left = level->width;
    grid->top = level->height;
    for (int32_t row = 0; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            if (!level_has(level, level_square(level, column, row), TILE_FLOOR))
                continue;
            grid->left = column < grid->left ? column : grid->left;
            grid->top = row < grid->top ? row : grid->top;
            right = column > right ? column : right;
            bottom = row;
        }
    }
    grid->stride = right - grid->left + 2;
    grid->cells = (bottom - grid->top + 3) * grid->stride + 1;
    grid->words = (grid->cells + 63) / 64;
}

Grid *grid_new(Pool *pool, const Level *level)
{
    Grid *grid = pool_new(pool, 1, sizeof *grid);
    grid->level = level;
    crop(grid, level);
    grid->step[MOVE_UP] = -grid->stride;
    grid->step[MOVE_DOWN] = grid->stride;
    grid->step[MOVE_LEFT] = -1;
    grid->step[MOVE_RIGHT] = 1;
    grid->floor = grid_new_bits(pool, grid);
    grid->targets = grid_new_bits(pool, grid);
    grid->standing = grid_new_bits(pool, grid);
    grid->exit = level->exit == NO_SQUARE ? NO_CELL : grid_cell(grid, level->exit);
    for (Square square = 0; square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        const Cell cell = grid_cell(grid, square);
        bits_add(grid->floor, cell);
        if (level_has(level, square, TILE_TARGET))
            bits_add(grid->targets, cell);
        if (!level_has(level, square, TILE_BARRED))
            bits_add(grid->standing, cell);
    }
    return grid;
}

Word *grid_new_bits(Pool *pool, const Grid *grid)
{
    return pool_new(pool, (size_t)grid->words, sizeof(Word));
}

Word *grid_copy_bits(Pool *pool, const Grid *grid, const Word *bits)
{
    Word *copy = grid_new_bits(pool, grid);
    bits_copy(copy, bits, grid->words);
    return copy;
}

Cell grid_cell(const Grid *grid, Square square)
{
    return (level_row(grid->level, square) - grid->top + 1) * grid->stride +
           level_column(grid->level, square) - grid->left + 1;
}

Square grid_square(const Grid *grid, Cell cell)
{
    return level_square(grid->level, cell % grid->stride - 1 + grid->left,
                        cell / grid->stride - 1 + grid->top);
}

void grid_widen(const Grid *grid, Word *wider, const Word *bits)
{
    const int32_t words = grid->words;
    EACH_WORD (i, words)
        wider[i] = bits[i] | bits_beside(bits, words, i, 1) | bits_beside(bits, words, i, -1) |
                   bits_beside(bits, words, i, grid->stride) |
                   bits_beside(bits, words, i, -grid->stride);
}

void grid_spread(const Grid *grid, Word *bits, int32_t steps)
{
    Bits wider;
    for (int32_t i = 0; i < steps; i++) {
        grid_widen(grid, wider, bits);
        bits_and(bits, wider, grid->floor, grid->words);
    }
}

/* By Euler's formula, that is the cells, less the joins between them, plus the blocks of four. */
int32_t grid_regions_less_holes(const Grid *grid, const Word *bits)
{
    const int32_t words = grid->words;
    Bits pairs;
    EACH_WORD (i, words)
        pairs[i] = bits[i] & bits_beside(bits, words, i, 1);
    int32_t count = 0;
    EACH_WORD (i, words)
        if (bits[i])
            count += word_count(bits[i] & ~bits_beside(bits, words, i, grid->stride)) -
                     word_count(pairs[i] & ~bits_beside(pairs, words, i, grid->stride));
    return count;
}

uint64_t grid_hash(const Grid *grid, const Word *bits)
{
    uint64_t hash = 0;
    EACH_CELL (cell, bits, grid->words)
        hash ^= cell_key(cell);
    return hash;
}

/* Flood fill. Each word is filled to a fixed point in a register, and then spills into the words
 * beside it; only words that gained something are visited again. */

/* The carry of an addition runs along a whole row of open cells at once. */
static inline Word fill_rightward(Word region, Word open)
{
    return region | ((open + region) ^ open);
}

/* The usual sizes: a row is shorter than a word, so a word touches only the two beside it, and one
 * word can hold the set of words that are waiting. */
static void flood_narrow(const Grid *grid, Word *region, const Word *open, int32_t first)
{
    const int32_t stride = grid->stride, back = 64 - stride, last = grid->words - 1;
    for (Word waiting = (Word)1 << first; waiting;) {
        const int32_t i = word_first(waiting);
        waiting &= waiting - 1;
        const Word room = open[i], pairs = room & room >> 1;
        Word filled = region[i], before;
        do {
            before = filled;
            filled = (fill_rightward(filled, room) | filled >> 1 | filled << stride) & room;
            filled |= (filled >> 2 & pairs) | (filled >> stride & room);
        } while (filled != before);
        region[i] = filled;
        if (i < last) {
            const Word gained = (filled >> back | filled >> 63) & open[i + 1] & ~region[i + 1];
            region[i + 1] |= gained;
            waiting |= (Word)(gained != 0) << (i + 1);
        }
        if (i > 0) {
            const Word gained = (filled << back | filled << 63) & open[i - 1] & ~region[i - 1];
            region[i - 1] |= gained;
            waiting |= (Word)(gained != 0) << (i - 1);
        }
    }
}

static void flood_any(const Grid *grid, Word *region, const Word *open, int32_t first)
{
    enum { WAITING_WORDS = MAX_WORDS / 64 + 1 };
    Word waiting[WAITING_WORDS] = {0};
    const int32_t words = grid->words, stride = grid->stride, rows = stride / 64;
    const int32_t neighbours[] = {-rows - 1, -rows, -1, 0, 1, rows, rows + 1};
    for (int32_t i = first; i != NO_CELL; i = bits_first(waiting, words / 64 + 1)) {
        bits_remove(waiting, i);
        Word filled =
            (region[i] | bits_beside(region, words, i, 1) | bits_beside(region, words, i, -1) |
             bits_beside(region, words, i, stride) | bits_beside(region, words, i, -stride)) &
            open[i];
        if (filled == region[i] && i != first)
            continue;
        first = NO_CELL;
        Word run = open[i];
        filled = fill_rightward(filled, run) & run;
        for (int32_t shift = 1; shift < 64; shift *= 2) {
            filled |= filled >> shift & run;
            run &= run >> shift;
        }
        region[i] = filled;
        for (size_t n = 0; n < sizeof neighbours / sizeof *neighbours; n++)
            if (i + neighbours[n] >= 0 && i + neighbours[n] < words)
                bits_add(waiting, i + neighbours[n]);
    }
}

void flood_more(const Grid *grid, Word *region, const Word *open, Cell from)
{
    bits_add(region, from);
    if (grid->stride < 64 && grid->words <= 64)
        flood_narrow(grid, region, open, from >> 6);
    else
        flood_any(grid, region, open, from >> 6);
}

void flood(const Grid *grid, Word *region, const Word *open, Cell from)
{
    bits_clear(region, grid->words);
    flood_more(grid, region, open, from);
}
