/* Flood fill, a word at a time. */
#ifndef SOLVER_BOARD_FLOOD_H
#define SOLVER_BOARD_FLOOD_H

#include "solver/board/grid.h"

/* Sets `region` to the cells of `open` that are joined to `from`, which must be one of them. */
void flood(const Grid *grid, Word *region, const Word *open, Cell from);

/* Adds to `region` what is joined to `from`. Whatever it holds already must be closed but for
 * `from`: a region that has just gained an opening there. */
void flood_more(const Grid *grid, Word *region, const Word *open, Cell from);

/* The work that a flood takes, roughly. */
static inline int32_t flood_work(const Grid *grid)
{
    return 3 + 3 * grid->words;
}

#endif
