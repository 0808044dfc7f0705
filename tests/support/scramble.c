/* Scrambles a solved level by a random walk with pulls. */
#include "support/scramble.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/move.h"

enum { WALL_ONE_IN = 10, TURN_ONE_IN = 3 };

static bool is_free(const Level *level, Square square)
{
    return level_has(level, square, TILE_FLOOR) && !level_has(level, square, TILE_CRATE);
}

static int32_t free_neighbours(const Level *level, Square square)
{
    int32_t count = 0;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        count += is_free(level, level_neighbour(level, square, direction));
    return count;
}

/* The player's row and column stay clear, so that it is never shut in at the start. */
static Level *solved_level(Random *random, int32_t side, int32_t crates)
{
    Level *level = level_new(side, side);
    level->player = level_square(level, side / 2, side / 2);
    for (Square square = 0; square < level_squares(level); square++) {
        const int32_t column = level_column(level, square), row = level_row(level, square);
        const bool edge = column == 0 || row == 0 || column == side - 1 || row == side - 1;
        if (edge || (column != side / 2 && row != side / 2 && !random_pick(random, WALL_ONE_IN)))
            level->tiles[square] = TILE_WALL;
    }
    level_survey(level);
    while (crates > 0) {
        const Square square = random_pick(random, level_squares(level));
        if (is_free(level, square) && level_row(level, square) != side / 2) {
            level->tiles[square] |= TILE_CRATE | TILE_TARGET;
            crates--;
        }
    }
    return level;
}

/* It pulls only into the open, so that it seldom traps itself. */
static void step_back(Level *level, Move direction)
{
    const Square from = level->player, to = level_neighbour(level, from, direction);
    const Square behind = level_neighbour(level, from, move_opposite(direction));
    if (level_has(level, behind, TILE_CRATE) && free_neighbours(level, to) == DIRECTIONS) {
        level->tiles[behind] &= (uint8_t)~TILE_CRATE;
        level->tiles[from] |= TILE_CRATE;
    }
    level->player = to;
}

Scramble scramble_new(Random *random, int32_t side, int32_t crates, size_t moves)
{
    const Scramble scramble = {solved_level(random, side, crates), memory_new(moves + 1, 1)};
    Level *level = scramble.level;
    Move direction = MOVE_LEFT;
    while (moves > 0) {
        if (!random_pick(random, TURN_ONE_IN))
            direction = (Move)random_pick(random, DIRECTIONS);
        if (is_free(level, level_neighbour(level, level->player, direction))) {
            step_back(level, direction);
            scramble.solution[--moves] = move_letter(move_opposite(direction), false);
        }
    }
    level_survey(level);
    return scramble;
}

void scramble_free(Scramble *scramble)
{
    level_free(scramble->level);
    free(scramble->solution);
}
