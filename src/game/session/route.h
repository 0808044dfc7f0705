/* Route finding: the moves that walk to a square, or send a crate to one.
 *
 * Routes are LURD, appended to a Text, for the caller to play through the move function. Bats are
 * ignored, and open stairs are never crossed. A route that is not found appends nothing. */
#ifndef GAME_SESSION_ROUTE_H
#define GAME_SESSION_ROUTE_H

#include "base/text.h"
#include "rules/position.h"

/* How crates are moved. Pulling is for reverse play, where a capital letter is a pull. */
typedef enum { BY_PUSHING, BY_PULLING } Handling;

/* A shortest walk that moves no crate. */
bool route_walk(const Level *level, const Position *position, Handling handling, Square to,
                Text *moves);

/* The steps in a straight line, up to the first thing in the way. */
void route_straight(const Level *level, const Position *position, Move direction, Text *moves);

/* Moves the crate on `crate`, and no other, to `to` in the fewest pushes or pulls. */
bool route_send(const Level *level, const Position *position, Handling handling, Square crate,
                Square to, Text *moves);

/* Sets reach[square], for each of the level's squares, to whether route_send() finds a route. */
void route_reach(const Level *level, const Position *position, Handling handling, Square crate,
                 bool *reach);

/* Sets movable[square] to whether a crate is there that the player can walk to and move. */
void route_movable(const Level *level, const Position *position, Handling handling, bool *movable);

/* Sets reach[square] for those same crates, and for the floor that the player can walk to. */
void route_surroundings(const Level *level, const Position *position, Handling handling,
                        bool *reach);

#endif
