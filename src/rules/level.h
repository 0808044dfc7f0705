/* A level: the terrain, and where things start. Read-only once built, and shared freely. */
#ifndef RULES_LEVEL_H
#define RULES_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

enum { LEVEL_MAX_SIDE = 256, LEVEL_MAX_SQUARES = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

/* row * width + column, from the top left. */
typedef int32_t Square;
enum { NO_SQUARE = -1 };

/* What a player can do with a turn. A rule set refuses the moves that it does not have. */
typedef enum {
    MOVE_UP, /* the four steps come first, in the order that bats pick them */
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_WAIT,
    MOVE_FIRST_TOOL, /* in nests */
    MOVE_SECOND_TOOL,
    MOVE_PULL_UP, /* in reverse play: the same four steps, with a crate pulled along behind */
    MOVE_PULL_DOWN,
    MOVE_PULL_LEFT,
    MOVE_PULL_RIGHT,
} Move;
enum { DIRECTIONS = 4 };

/* A tile is a set of these flags. A target or crate without TILE_FLOOR is walled off from the
 * player, and is only decoration. */
typedef enum {
    TILE_WALL = 1 << 0,
    TILE_FLOOR = 1 << 1, /* in the player's area; level_survey() sets it */
    TILE_TARGET = 1 << 2,
    TILE_CRATE = 1 << 3,  /* a crate starts here */
    TILE_BARRED = 1 << 4, /* the player may enter, a crate may not */
} Tile;

typedef struct {
    int32_t width, height;
    Square player; /* where the player starts */
    Square exit;   /* if any, the level is solved only with the player standing here */
    Square stairs; /* if any; only the dungeon's rules give them a meaning */
    int32_t crate_count, target_count; /* those in the player's area */
    uint8_t tiles[];
} Level;

/* A level of empty tiles, with sides from 1 to LEVEL_MAX_SIDE. Fill in the tiles and the player,
 * then call level_survey(). */
Level *level_new(int32_t width, int32_t height);
Level *level_copy(const Level *level);
void level_free(Level *level);

/* Marks the player's area as floor, and counts the crates and targets in it. The edge of the
 * rectangle acts as a wall. */
void level_survey(Level *level);

/* Whether walls keep the player from the edge of a surveyed board. */
bool level_enclosed(const Level *level);

/* The square next to `square` in a direction, or NO_SQUARE past the edge. */
Square level_neighbour(const Level *level, Square square, Move direction);

static inline int32_t level_squares(const Level *level)
{
    return level->width * level->height;
}

static inline Square level_square(const Level *level, int32_t column, int32_t row)
{
    return row * level->width + column;
}

static inline int32_t level_column(const Level *level, Square square)
{
    return square % level->width;
}

static inline int32_t level_row(const Level *level, Square square)
{
    return square / level->width;
}

/* False for NO_SQUARE. */
static inline bool level_has(const Level *level, Square square, Tile tile)
{
    return square != NO_SQUARE && (level->tiles[square] & tile) != 0;
}

static inline bool move_is_step(Move move)
{
    return move <= MOVE_RIGHT;
}

/* The direction of a step or a pull, as one of the four steps. */
static inline Move move_direction(Move move)
{
    return move >= MOVE_PULL_UP ? (Move)(move - MOVE_PULL_UP) : move;
}

static inline Move move_opposite(Move direction)
{
    return (Move)(direction ^ 1);
}

/* Whether a square is floor, or has floor among the eight around it. */
bool level_touches_floor(const Level *level, Square square);

#endif
