/* Levels: building one, and finding the player's area. */
#include "rules/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Level *level_new(int32_t width, int32_t height)
{
    assert(width >= 1 && width <= LEVEL_MAX_SIDE && height >= 1 && height <= LEVEL_MAX_SIDE);
    Level *level = memory_new(1, sizeof *level + (size_t)width * (size_t)height);
    level->width = width;
    level->height = height;
    level->player = level->exit = level->stairs = NO_SQUARE;
    return level;
}

Level *level_copy(const Level *level)
{
    Level *copy = level_new(level->width, level->height);
    memcpy(copy, level, sizeof *level + (size_t)level_squares(level));
    return copy;
}

void level_free(Level *level)
{
    free(level);
}

Square level_neighbour(const Level *level, Square square, Move direction)
{
    switch (direction) {
    case MOVE_UP:
        return square >= level->width ? square - level->width : NO_SQUARE;
    case MOVE_DOWN:
        return square + level->width < level_squares(level) ? square + level->width : NO_SQUARE;
    case MOVE_LEFT:
        return level_column(level, square) > 0 ? square - 1 : NO_SQUARE;
    case MOVE_RIGHT:
        return level_column(level, square) + 1 < level->width ? square + 1 : NO_SQUARE;
    default:
        return square;
    }
}

void level_survey(Level *level)
{
    assert(level->player != NO_SQUARE);
    for (Square square = 0; square < level_squares(level); square++)
        level->tiles[square] &= (uint8_t)~TILE_FLOOR;
    level->crate_count = level->target_count = 0;

    Square *pending = memory_new((size_t)level_squares(level), sizeof *pending);
    int32_t count = 0;
    pending[count++] = level->player;
    level->tiles[level->player] |= TILE_FLOOR;
    while (count > 0) {
        const Square square = pending[--count];
        level->crate_count += level_has(level, square, TILE_CRATE);
        level->target_count += level_has(level, square, TILE_TARGET);
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = level_neighbour(level, square, direction);
            if (next != NO_SQUARE && !(level->tiles[next] & (TILE_WALL | TILE_FLOOR))) {
                level->tiles[next] |= TILE_FLOOR;
                pending[count++] = next;
            }
        }
    }
    free(pending);
}

bool level_enclosed(const Level *level)
{
    for (int32_t column = 0; column < level->width; column++)
        if (level_has(level, level_square(level, column, 0), TILE_FLOOR) ||
            level_has(level, level_square(level, column, level->height - 1), TILE_FLOOR))
            return false;
    for (int32_t row = 0; row < level->height; row++)
        if (level_has(level, level_square(level, 0, row), TILE_FLOOR) ||
            level_has(level, level_square(level, level->width - 1, row), TILE_FLOOR))
            return false;
    return true;
}

bool level_touches_floor(const Level *level, Square square)
{
    for (Move vertical = MOVE_UP; vertical <= MOVE_LEFT; vertical++) {
        const Square middle =
            vertical == MOVE_LEFT ? square : level_neighbour(level, square, vertical);
        if (middle != NO_SQUARE &&
            (level_has(level, middle, TILE_FLOOR) ||
             level_has(level, level_neighbour(level, middle, MOVE_LEFT), TILE_FLOOR) ||
             level_has(level, level_neighbour(level, middle, MOVE_RIGHT), TILE_FLOOR)))
            return true;
    }
    return false;
}
