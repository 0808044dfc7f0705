/* The player's shortest walks among the crates. */
#ifndef SOLVER_BOARD_WALK_H
#define SOLVER_BOARD_WALK_H

#include "solver/board/grid.h"

typedef struct {
    const Grid *grid;
    int32_t *steps; /* good for the cells that the last walk_measure() reached */
    Cell *queue;
} CellWalker;

void walk_init(CellWalker *walker, Pool *pool, const Grid *grid);

/* Measures the steps from `from` to each cell in reach, and stops early at `until` if that is not
 * NO_CELL. Returns the steps to `until`, or -1 if it was not reached. */
int32_t walk_measure(CellWalker *walker, const Word *crates, Cell from, Cell until);

/* Writes the LURD letters of a shortest walk, which must exist and has room for them.
 * Returns how many. */
int32_t walk_spell(CellWalker *walker, const Word *crates, Cell from, Cell to, char *letters);

#endif
