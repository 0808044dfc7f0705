/* Learned deadlocks, listed under each cell that they have a crate on. */
#include "solver/deadlock/patterns.h"

/* `folded` is the bitwise or of the words of a pattern's crates. Comparing that one word rules most
 * patterns out. */
typedef struct {
    Word folded;
    size_t offset;
} PatternRef;

typedef struct {
    PatternRef *listings;
    size_t count, capacity;
} PatternList;

struct Patterns {
    Pool *pool;
    WorkCounter *counter;
    const Grid *grid;
    Word *boards; /* for each pattern its crates, then its region */
    size_t length, capacity;
    PatternList *touching; /* for each cell, the patterns with a crate on it */
    PatternList *starting; /* and those whose lowest crate is on it */
};

Patterns *patterns_new(Pool *pool, WorkCounter *counter, const Grid *grid)
{
    Patterns *patterns = pool_new(pool, 1, sizeof *patterns);
    *patterns = (Patterns){.pool = pool, .counter = counter, .grid = grid};
    return patterns;
}

static Word fold(const Word *bits, int32_t words)
{
    Word folded = 0;
    EACH_WORD (i, words)
        folded |= bits[i];
    return folded;
}

static void list_add(Pool *pool, PatternList *list, PatternRef listing)
{
    list->listings =
        pool_grow(pool, list->listings, &list->capacity, list->count + 1, sizeof listing);
    list->listings[list->count++] = listing;
}

void patterns_add(Patterns *patterns, const SearchState *state)
{
    Pool *pool = patterns->pool;
    const int32_t words = patterns->grid->words;
    if (!patterns->boards) {
        patterns->touching = pool_new(pool, (size_t)patterns->grid->cells, sizeof(PatternList));
        patterns->starting = pool_new(pool, (size_t)patterns->grid->cells, sizeof(PatternList));
    }
    const PatternRef listing = {fold(state->crates, words), patterns->length};
    patterns->boards = pool_grow(pool, patterns->boards, &patterns->capacity,
                                 patterns->length + 2 * (size_t)words, sizeof(Word));
    patterns->length += 2 * (size_t)words;
    bits_copy(patterns->boards + listing.offset, state->crates, words);
    bits_copy(patterns->boards + listing.offset + words, state->reach, words);
    list_add(pool, &patterns->starting[bits_first(state->crates, words)], listing);
    EACH_CELL (crate, state->crates, words)
        list_add(pool, &patterns->touching[crate], listing);
}

static const Word *scan(const Patterns *patterns, const PatternList *list, const SearchState *state,
                        Word folded)
{
    const int32_t words = patterns->grid->words;
    patterns->counter->work += list->count / 8;
    for (size_t i = 0; i < list->count; i++) {
        if (list->listings[i].folded & ~folded)
            continue;
        const Word *crates = patterns->boards + list->listings[i].offset;
        if (bits_within(crates, state->crates, words) && bits_has(crates + words, state->player))
            return crates;
    }
    return NULL;
}

const Word *patterns_match(const Patterns *patterns, const SearchState *state, Cell moved)
{
    if (!patterns->boards)
        return NULL;
    const Word folded = fold(state->crates, patterns->grid->words);
    if (moved != NO_CELL)
        return scan(patterns, &patterns->touching[moved], state, folded);
    EACH_CELL (crate, state->crates, patterns->grid->words) {
        const Word *crates = scan(patterns, &patterns->starting[crate], state, folded);
        if (crates)
            return crates;
    }
    return NULL;
}
