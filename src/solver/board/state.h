/* A position as the searches see it: the crates, and the region that the player can walk in. */
#ifndef SOLVER_BOARD_STATE_H
#define SOLVER_BOARD_STATE_H

#include "rules/position.h"
#include "solver/board/grid.h"

typedef struct {
    uint64_t hash; /* of the crates, kept up as they move */
    Cell player;   /* any cell of the region; after state_settle(), its lowest */
    Bits crates;
    Bits reach; /* the region; good only after state_settle() */
} SearchState;

/* Sets a state up and settles it. */
void state_set(SearchState *state, const Grid *grid, const Word *crates, Cell player);
void state_from_position(SearchState *state, const Grid *grid, const Position *position);

/* Finds the player's region. */
void state_settle(SearchState *state, const Grid *grid);

/* Sets `after` to `before` with one crate moved and the player put down, not yet settled.
 * They may be the same state. */
static inline void state_move(SearchState *after, const SearchState *before, const Grid *grid,
                              Cell from, Cell to, Cell player)
{
    bits_copy(after->crates, before->crates, grid->words);
    bits_remove(after->crates, from);
    bits_add(after->crates, to);
    after->hash = before->hash ^ cell_key(from) ^ cell_key(to);
    after->player = player;
}

/* As state_settle(), for a state made by moving one crate of the settled `before`. It is quicker:
 * most moves cut nothing off, and then the old region only has to grow. */
void state_settle_after(SearchState *state, const SearchState *before, const Grid *grid, Cell from,
                        Cell to);

/* Takes a crate off the board. A settled state stays settled. */
void state_remove(SearchState *state, const Grid *grid, Cell crate);

#endif
