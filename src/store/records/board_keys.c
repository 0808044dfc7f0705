/* Computing and remembering the keys of boards. */
#include "store/records/board_keys.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "store/disk/hash.h"

enum { FIRST_CAPACITY = 256 };

BoardKey board_key(const char *rows)
{
    Problem problem;
    Level *level = board_parse(rows, &problem);
    const BoardKey key = {level ? identity_of(level) : 0, hash_string(HASH_START, rows)};
    level_free(level);
    return key;
}

/* The slot that has this hash, or else the empty one where it belongs. */
static BoardKey *find_slot(const BoardKeyMemo *memo, uint64_t board)
{
    size_t place = (size_t)(board >> 32) & (memo->capacity - 1);
    while (memo->slots[place].board != 0 && memo->slots[place].board != board)
        place = (place + 1) & (memo->capacity - 1);
    return &memo->slots[place];
}

static void grow(BoardKeyMemo *memo)
{
    const BoardKeyMemo old = *memo;
    memo->capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
    memo->slots = memory_new(memo->capacity, sizeof *memo->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].board != 0)
            *find_slot(memo, old.slots[i].board) = old.slots[i];
    free(old.slots);
}

BoardKey board_key_remembered(BoardKeyMemo *memo, const char *rows)
{
    if (2 * memo->count >= memo->capacity)
        grow(memo);
    BoardKey *slot = find_slot(memo, hash_string(HASH_START, rows));
    if (slot->board == 0) {
        *slot = board_key(rows);
        memo->count++;
    }
    return *slot;
}

void board_key_memo_free(BoardKeyMemo *memo)
{
    free(memo->slots);
    *memo = (BoardKeyMemo){0};
}
