/* The level, cropped and numbered for bitboards. */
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

uint64_t grid_hash(const Grid *grid, const Word *bits)
{
    uint64_t hash = 0;
    EACH_CELL (cell, bits, grid->words)
        hash ^= cell_key(cell);
    return hash;
}
