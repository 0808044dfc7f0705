/* Shortest walks over a level's floor, by breadth-first search. It tries directions in the order of
 * Move, which settles ties. */
#ifndef RULES_WALKER_H
#define RULES_WALKER_H

#include "base/text.h"
#include "rules/position.h"

typedef struct {
    const Level *level;
    /* What else is in the way. Each may be NULL, as it is at first. */
    const Position *crates;
    const bool *open; /* by square */

    /* What the last search found. */
    Square *reached; /* the nearest first */
    int32_t count;
    uint8_t *arrival; /* by square: 0, or 1 more than the move by which it first came there */
} Walker;

Walker walker_new(const Level *level);
void walker_free(Walker *walker);

/* Searches outward from `from` until it meets `to`, or for NO_SQUARE, everywhere. */
void walker_search(Walker *walker, Square from, Square to);

static inline bool walker_reached(const Walker *walker, Square square)
{
    return walker->arrival[square] != 0;
}

/* From a square that was reached, the step back toward the start. At the start it is no step. */
static inline Move walker_way_back(const Walker *walker, Square square)
{
    const Move arrival = (Move)(walker->arrival[square] - 1);
    return move_is_step(arrival) ? move_opposite(arrival) : arrival;
}

/* Appends a shortest walk as small letters, and returns whether there is one. */
bool walker_walk(Walker *walker, Square from, Square to, Text *moves);

#endif
