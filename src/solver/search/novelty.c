/* Novelty. */
#include "solver/search/novelty.h"

/* Plateaus beyond these share records. */
enum { PLATEAUS = 1024, MAX_CELLS_FOR_PAIRS = 4096 };

/* A crate's surroundings reach this far each way. They are remembered by a hash, a bit each. */
enum { SURROUNDINGS = 2, SURROUNDINGS_HASH_BITS = 20 };

/* What a crate has found on arriving at a cell. Here and below, a bitboard is its offset in
 * `boards`, or 0 until it is needed. */
typedef struct {
    uint32_t crates, reach;
} Company;

typedef struct {
    uint32_t filled, emptied;
    Company company[]; /* for each cell */
} Plateau;

struct Novelty {
    Pool *pool;
    const Grid *grid;
    bool pairs; /* whether the board is small enough to remember a Company for each cell */
    Word *boards;
    size_t length, capacity;
    Word *surroundings; /* NULL until it is needed */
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

static Plateau *find_plateau(Novelty *novelty, uint32_t plateau)
{
    Plateau **slot = &novelty->plateaus[plateau % PLATEAUS];
    const size_t companies = novelty->pairs ? (size_t)novelty->grid->cells : 0;
    if (!*slot)
        *slot = pool_new(novelty->pool, 1, sizeof(Plateau) + companies * sizeof(Company));
    return *slot;
}

/* The result is good until the next call. */
static inline Word *find_board(Novelty *novelty, uint32_t *offset)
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

/* Adds cells to a board, and returns whether any is new. */
static inline bool record_cells(Novelty *novelty, uint32_t *offset, const Word *cells)
{
    Word *board = find_board(novelty, offset), fresh = 0;
    EACH_WORD (i, novelty->grid->words) {
        fresh |= cells[i] & ~board[i];
        board[i] |= cells[i];
    }
    return fresh != 0;
}

/* Adds one bit to a set, and returns whether it is new. */
static bool record_bit(Word *bits, int32_t bit)
{
    const bool fresh = !bits_has(bits, bit);
    bits_add(bits, bit);
    return fresh;
}

static bool record_surroundings(Novelty *novelty, uint32_t plateau, const Word *crates, Cell centre)
{
    const Grid *grid = novelty->grid;
    const Word row_mask = (1U << (2 * SURROUNDINGS + 1)) - 1;
    uint64_t hash = cell_key(centre) + plateau;
    for (int32_t row = -SURROUNDINGS; row <= SURROUNDINGS; row++) {
        const Cell first = centre + row * grid->stride - SURROUNDINGS;
        hash ^= bits_beside(crates, grid->words, 0, first) & row_mask;
        hash *= 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    if (!novelty->surroundings)
        novelty->surroundings =
            pool_new(novelty->pool, (1 << SURROUNDINGS_HASH_BITS) / 64, sizeof(Word));
    return record_bit(novelty->surroundings, (int32_t)(hash >> (64 - SURROUNDINGS_HASH_BITS)));
}

NoveltyKind novelty_record(Novelty *novelty, uint32_t plateau, const SearchState *state, Cell from,
                           Cell to)
{
    Plateau *seen = find_plateau(novelty, plateau);
    bool cell = record_cells(novelty, &seen->filled, state->crates), pair = false;
    cell |= record_bit(find_board(novelty, &seen->emptied), from);
    if (novelty->pairs) {
        pair = record_cells(novelty, &seen->company[to].crates, state->crates);
        pair |= record_cells(novelty, &seen->company[to].reach, state->reach);
    }
    const bool surroundings = record_surroundings(novelty, plateau, state->crates, to);
    return cell           ? NOVEL_CELL
           : pair         ? NOVEL_PAIR
           : surroundings ? NOVEL_SURROUNDINGS
                          : NOVEL_NOTHING;
}

bool novelty_record_pairs(Novelty *novelty, uint32_t plateau, const Word *crates, Cell to)
{
    return !novelty->pairs ||
           record_cells(novelty, &find_plateau(novelty, plateau)->company[to].crates, crates);
}
