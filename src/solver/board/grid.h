/* The level as the solver sees it: the player's area, cropped and numbered for bitboards.
 *
 * Rows follow one another with a single wall cell between them, and a wall row above and below.
 * So all eight neighbours of a floor cell exist, and shifting a bitboard never wraps onto floor. */
#ifndef SOLVER_BOARD_GRID_H
#define SOLVER_BOARD_GRID_H

#include "solver/board/bits.h"
#include "solver/support/pool.h"

typedef struct {
    const Level *level;
    int32_t left, top; /* the column and row that cropping left first */
    int32_t stride, cells, words;
    int32_t step[DIRECTIONS]; /* what to add to a cell to reach its neighbour */
    Word *floor, *targets;
    Word *standing; /* the floor that is not barred to crates */
    Cell exit;
} Grid;

Grid *grid_new(Pool *pool, const Level *level);

/* An empty bitboard, sized to the grid. */
Word *grid_new_bits(Pool *pool, const Grid *grid);

/* A copy of a bitboard, sized to the grid. */
Word *grid_copy_bits(Pool *pool, const Grid *grid, const Word *bits);

Cell grid_cell(const Grid *grid, Square square);
Square grid_square(const Grid *grid, Cell cell);

/* The cells of `bits` and their neighbours, walls included. The two must not be the same board. */
void grid_widen(const Grid *grid, Word *wider, const Word *bits);

/* Adds to `bits` the floor that is within this many steps of it, whatever crates there are. */
void grid_spread(const Grid *grid, Word *bits, int32_t steps);

/* The number of separate regions in a set of floor cells, less the number of holes in them. */
int32_t grid_regions_less_holes(const Grid *grid, const Word *bits);

/* The cell's Zobrist key. A set's hash is the exclusive or of its cells' keys. */
static inline uint64_t cell_key(Cell cell)
{
    uint64_t key = (uint64_t)(cell + 2) * 0x9E3779B97F4A7C15U;
    key = (key ^ key >> 29) * 0xBF58476D1CE4E5B9U;
    return key ^ key >> 32;
}

uint64_t grid_hash(const Grid *grid, const Word *bits);

/* Flood fill, a word at a time. */

/* Sets `region` to the cells of `open` that are joined to `from`, which must be one of them. */
void flood(const Grid *grid, Word *region, const Word *open, Cell from);

/* Adds to `region` the cells of `open` that are joined to `from`. Apart from `from`, no cell of
 * `open` may border on what `region` holds already. */
void flood_more(const Grid *grid, Word *region, const Word *open, Cell from);

/* The work that a flood takes, roughly. */
static inline int32_t flood_work(const Grid *grid)
{
    return 3 + 3 * grid->words;
}

#endif
