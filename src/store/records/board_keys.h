/* The keys by which boards are looked up among the records, and a memo of those computed so far. */
#ifndef STORE_RECORDS_BOARD_KEYS_H
#define STORE_RECORDS_BOARD_KEYS_H

#include <stddef.h>

#include "rules/identity.h"

/* A key depends on a board's rows alone, so it can be cached for as long as they stay the same. */
typedef struct {
    PuzzleId id;
    uint64_t board; /* a hash of the rows, which differs between boards of the same puzzle */
} BoardKey;

/* The key of an Entry's rows. The id is 0 for a board that is unplayable. */
BoardKey board_key(const char *rows);

/* A hash table of keys, by their `board`. A zeroed one is empty. */
typedef struct {
    BoardKey *slots;
    size_t count, capacity; /* the capacity is a power of two */
} BoardKeyMemo;

/* As board_key(), but rows that have been seen before are only hashed, not parsed. */
BoardKey board_key_remembered(BoardKeyMemo *memo, const char *rows);

void board_key_memo_free(BoardKeyMemo *memo);

#endif
