/* Novelty. */
#include "solver/search/novelty.h"

/* Plateaus beyond these share records. */
enum { PLATEAUS = 1024, MAX_CELLS_FOR_PAIRS = 4096 };

/* Each is the offset of a bitboard in `boards`, or 0 until it is needed. */
typedef struct {
    uint32_t filled, emptied;
    uint32_t company[]; /* for each cell, the crates that a crate has found on arriving there */
} Plateau;

struct Novelty {
    Pool *pool;
    const Grid *grid;
    bool pairs; /* whether the board is small enough to remember which crates stood together */
    Word *boards;
    size_t length, capacity;
    Plateau *plateaus[PLATEAUS];
};

Novelty *novelty_new(Pool *pool, const Grid *grid)
{
    Novelty *novelty = pool_new(pool, 1, sizeof *novelty);
    novelty->pool = pool;
    novelty->grid = grid;
    novelty->pairs = grid->cells <= MAX_CELLS_FOR_PAIRS;
    novelty->length = 1;
    return novelty;
}

/* The result is good until the next call. */
static Word *find_board(Novelty *novelty, uint32_t *offset)
{
    if (*offset == 0) {
        const int32_t words = novelty->grid->words;
        novelty->boards = pool_grow(novelty->pool, novelty->boards, &novelty->capacity,
                                    novelty->length + (size_t)words, sizeof(Word));
        *offset = (uint32_t)novelty->length;
        novelty->length += (size_t)words;
        bits_clear(novelty->boards + *offset, words);
    }
    return novelty->boards + *offset;
}

/* Adds crates to a board, and returns whether it had them all. */
static bool record(Novelty *novelty, uint32_t *offset, const Word *crates)
{
    Word *board = find_board(novelty, offset), fresh = 0;
    EACH_WORD (i, novelty->grid->words) {
        fresh |= crates[i] & ~board[i];
        board[i] |= crates[i];
    }
    return fresh == 0;
}

int32_t novelty_staleness(Novelty *novelty, uint32_t plateau, const Word *crates, Cell from,
                          Cell to)
{
    Plateau **slot = &novelty->plateaus[plateau % PLATEAUS];
    const size_t companies = novelty->pairs ? (size_t)novelty->grid->cells : 0;
    if (!*slot)
        *slot = pool_new(novelty->pool, 1, sizeof(Plateau) + companies * sizeof(uint32_t));
    const bool old_cells = record(novelty, &(*slot)->filled, crates);
    const bool old_pairs = !novelty->pairs || record(novelty, &(*slot)->company[to], crates);
    Word *emptied = find_board(novelty, &(*slot)->emptied);
    const bool old_gap = bits_has(emptied, from);
    bits_add(emptied, from);
    return old_cells && old_gap ? 1 + old_pairs : 0;
}
