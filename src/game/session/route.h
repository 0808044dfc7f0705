/* Route finding: the moves that walk to a square, or send a crate to one.
 *
 * Routes are LURD, appended to a Text, for the caller to play through the move function. Bats are
 * ignored, and open stairs are never crossed. A route that is not found appends nothing. */
#ifndef GAME_SESSION_ROUTE_H
#define GAME_SESSION_ROUTE_H

#include "base/text.h"
#include "rules/position.h"

/* A shortest walk that pushes nothing. */
bool route_walk(const Level *level, const Position *position, Square to, Text *moves);

/* A shortest walk to behind a crate, and one push. */
bool route_push(const Level *level, const Position *position, Square crate, Move direction,
                Text *moves);

/* Moves the crate on `crate`, and no other, to `to` in the fewest pushes. */
bool route_send(const Level *level, const Position *position, Square crate, Square to, Text *moves);

/* Sets reach[square], for each of the level's squares, to whether route_send() finds a route. */
void route_reach(const Level *level, const Position *position, Square crate, bool *reach);

/* Sets pushable[square] to whether a crate is there that the player can walk to and push. */
void route_pushable(const Level *level, const Position *position, bool *pushable);

#endif
