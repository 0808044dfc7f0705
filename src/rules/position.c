/* Positions: setting up, copying and asking. */
#include "rules/position.h"

#include <assert.h>
#include <string.h>

static size_t crate_bytes(const Level *level)
{
    return ((size_t)level_squares(level) + 7) / 8;
}

size_t position_size(const Level *level)
{
    return offsetof(Position, crates) + crate_bytes(level);
}

void position_start(Position *position, const Level *level)
{
    memset(position, 0, position_size(level));
    position->player = level->player;
    for (Square square = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_CRATE) && level_has(level, square, TILE_FLOOR))
            position_set_crate(position, level, square, true);
}

void position_copy(Position *copy, const Position *position, const Level *level)
{
    memmove(copy, position, position_size(level));
}

bool position_same_crates(const Position *a, const Position *b, const Level *level)
{
    return memcmp(a->crates, b->crates, crate_bytes(level)) == 0;
}

bool position_solved(const Position *position, const Level *level)
{
    return position->crates_home == level->crate_count && position->pushes > 0 &&
           (level->exit == NO_SQUARE || position->player == level->exit);
}

void position_set_crate(Position *position, const Level *level, Square square, bool present)
{
    assert(square >= 0 && square < level_squares(level));
    if (position_has_crate(position, square) == present)
        return;
    position->crates[square >> 3] ^= (uint8_t)(1U << (square & 7));
    if (level_has(level, square, TILE_TARGET))
        position->crates_home += present ? 1 : -1;
}
