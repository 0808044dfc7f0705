/* Novelty. Positions that look equally good form a plateau. Among them, one that puts crates where
 * none has been is more likely to lead to something better. This only orders a search. */
#ifndef SOLVER_SEARCH_NOVELTY_H
#define SOLVER_SEARCH_NOVELTY_H

#include "solver/board/state.h"

typedef struct Novelty Novelty;

Novelty *novelty_new(Pool *pool, const Grid *grid);

/* Records a position that a crate's move has led to, among the others of its `plateau`. Returns 0
 * if a cell is newly filled or emptied, 1 if only a pair is new, and otherwise 2. */
int32_t novelty_staleness(Novelty *novelty, uint32_t plateau, const Word *crates, Cell from,
                          Cell to);

#endif
