/* A room: floor and targets, without crates or a player. How one is drawn, and then reshaped. */
#ifndef GENERATE_ROOM_H
#define GENERATE_ROOM_H

#include "generate/squares.h"
#include "rules/random.h"

typedef enum { SYMMETRY_NONE, SYMMETRY_MIRROR, SYMMETRY_HALF_TURN } Symmetry;

typedef struct {
    const Plot *plot;
    /* A vault's doorway, or NO_SQUARE. It is floor that no crate may enter, on the edge of the
     * plot, and the rest of that edge stays rock. */
    Square door;
    Symmetry symmetry; /* of the floor; the targets go anywhere */
    Squares floor, targets;
} Room;

/* Draws about `area` squares of floor and `targets` targets, in place of any that the room had.
 * False if they did not make one connected room. */
bool room_draw(Room *room, int32_t area, int32_t targets, Random *random);

/* Moves a target, or digs or fills a square or two. False if that changed nothing, or cut a
 * target or the door off; the room is then of no use. */
bool room_reshape(Room *room, Random *random);

/* Adds a target, in floor that may be dug for it. False as for room_reshape(). */
bool room_add_target(Room *room, Random *random);

/* Doubles one row or column of a room without a door, which moves those beyond it along. False
 * if the plot has no space for that. */
bool room_stretch(Room *room, Random *random);

/* Fills what no play could use: floor that is cut off, and dead ends without a target. False if
 * the targets and the door are not all on one connected floor, with a square to spare. */
bool room_tidy(Room *room);

/* A hash of the floor and the targets, the same on every machine. Its high bits are the best. */
uint64_t room_hash(const Room *room);

/* Whether two rooms on one plot have the same floor and targets. */
bool room_equal(const Room *a, const Room *b);

/* A random member of a set of the room's squares, which must not be empty. */
Square room_pick(const Room *room, const uint64_t *set, Random *random);

/* Reads a surveyed level into a room, whose plot is the least rectangle round the floor. False if
 * that has a side over ROOM_MAX_SIDE, or more than ROOM_MAX_SQUARES. */
bool room_from_level(Room *room, Plot *plot, uint64_t *crates, Square *player, const Level *level);

/* The room inside an outer wall, with no crates or player yet. */
Level *room_level(const Room *room);

/* Where a square of the room lies in that level. */
Square room_level_square(const Room *room, Square square);

#endif
