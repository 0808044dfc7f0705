/* Novelty. Positions that look equally good form a plateau. Among them, one that puts crates where
 * none has been is more likely to lead to something better. This only orders a search. */
#ifndef SOLVER_SEARCH_NOVELTY_H
#define SOLVER_SEARCH_NOVELTY_H

#include "solver/board/state.h"

/* The plainest thing about a position that its plateau had not seen. */
typedef enum {
    NOVEL_CELL, /* a cell is filled, or emptied */
    NOVEL_PAIR, /* the crate that moved stands with another crate, or with some open floor */
    NOVEL_SURROUNDINGS, /* the whole arrangement of crates near it */
    NOVEL_NOTHING,
    NOVELTY_KINDS,
} NoveltyKind;

typedef struct Novelty Novelty;

Novelty *novelty_new(Pool *pool, const Grid *grid);

/* Records a settled state that a crate's move has led to, among the others of its `plateau`. */
NoveltyKind novelty_record(Novelty *novelty, uint32_t plateau, const SearchState *state, Cell from,
                           Cell to);

/* Records only which crates stand with the one that has come to `to`. Returns whether any is new.
 * On a board too large to remember pairs, that is always so. */
bool novelty_record_pairs(Novelty *novelty, uint32_t plateau, const Word *crates, Cell to);

#endif
