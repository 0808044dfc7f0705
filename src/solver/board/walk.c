/* The player's shortest walks, by breadth-first search. */
#include "solver/board/walk.h"

#include <assert.h>

#include "rules/move.h"

void walk_init(CellWalker *walker, Pool *pool, const Grid *grid)
{
    walker->grid = grid;
    walker->steps = pool_new(pool, (size_t)grid->cells, sizeof *walker->steps);
    walker->queue = pool_new(pool, (size_t)grid->cells, sizeof *walker->queue);
}

/* Leaves in `open` the floor that was not reached. */
static int32_t spread(CellWalker *walker, const Word *crates, Cell from, Cell until, Word *open)
{
    const Grid *grid = walker->grid;
    bits_minus(open, grid->floor, crates, grid->words);
    bits_remove(open, from);
    walker->steps[from] = 0;
    walker->queue[0] = from;
    for (int32_t next = 0, length = 1; next < length; next++) {
        const Cell cell = walker->queue[next];
        if (cell == until)
            return walker->steps[cell];
        EACH_DIRECTION (direction) {
            const Cell beside = cell + grid->step[direction];
            if (bits_has(open, beside)) {
                bits_remove(open, beside);
                walker->steps[beside] = walker->steps[cell] + 1;
                walker->queue[length++] = beside;
            }
        }
    }
    return -1;
}

int32_t walk_measure(CellWalker *walker, const Word *crates, Cell from, Cell until)
{
    Bits open;
    return spread(walker, crates, from, until, open);
}

int32_t walk_spell(CellWalker *walker, const Word *crates, Cell from, Cell to, char *letters)
{
    const Grid *grid = walker->grid;
    Bits open;
    const int32_t length = spread(walker, crates, to, from, open);
    assert(length >= 0);
    for (int32_t done = 0; done < length; done++) {
        EACH_DIRECTION (direction) {
            const Cell next = from + grid->step[direction];
            if (bits_has(grid->floor, next) && !bits_has(crates, next) && !bits_has(open, next) &&
                walker->steps[next] == length - done - 1) {
                letters[done] = move_letter(direction, false);
                from = next;
                break;
            }
        }
    }
    return length;
}
