/* Positions as the searches see them. */
#include "solver/board/state.h"

#include "solver/board/ring.h"

void state_set(SearchState *state, const Grid *grid, const Word *crates, Cell player)
{
    bits_copy(state->crates, crates, grid->words);
    state->hash = grid_hash(grid, crates);
    state->player = player;
    state_settle(state, grid);
}

void state_from_position(SearchState *state, const Grid *grid, const Position *position)
{
    bits_clear(state->crates, grid->words);
    EACH_CELL (cell, grid->floor, grid->words)
        if (position_has_crate(position, grid_square(grid, cell)))
            bits_add(state->crates, cell);
    state_set(state, grid, state->crates, grid_cell(grid, position->player));
}

void state_settle(SearchState *state, const Grid *grid)
{
    Bits open;
    bits_minus(open, grid->floor, state->crates, grid->words);
    flood(grid, state->reach, open, state->player);
    state->player = bits_first(state->reach, grid->words);
}

/* Whether a cell has an open neighbour that is not in the region. */
static bool borders_more(const Grid *grid, const Word *region, const Word *open, Cell cell)
{
    Word more = 0;
    EACH_DIRECTION (direction) {
        const Cell next = cell + grid->step[direction];
        more |= (open[next >> 6] & ~region[next >> 6]) >> (next & 63);
    }
    return (more & 1) != 0;
}

void state_settle_after(SearchState *state, const SearchState *before, const Grid *grid, Cell from,
                        Cell to)
{
    Bits open;
    bits_minus(open, grid->floor, state->crates, grid->words);
    if (from != to && ring_harmless(grid, open, to)) {
        bits_and(state->reach, before->reach, open, grid->words);
        bits_add(state->reach, from);
        if (borders_more(grid, state->reach, open, from))
            flood_more(grid, state->reach, open, from);
    } else {
        flood(grid, state->reach, open, state->player);
    }
    state->player = bits_first(state->reach, grid->words);
}

void state_remove(SearchState *state, const Grid *grid, Cell crate)
{
    bits_remove(state->crates, crate);
    state->hash ^= cell_key(crate);
    EACH_DIRECTION (direction) {
        if (bits_has(state->reach, crate + grid->step[direction])) {
            Bits open;
            bits_minus(open, grid->floor, state->crates, grid->words);
            flood_more(grid, state->reach, open, crate);
            state->player = bits_first(state->reach, grid->words);
            return;
        }
    }
}
