/* The board in words, for a player who does not see it. */
#ifndef GAME_SESSION_LOOK_H
#define GAME_SESSION_LOOK_H

#include "game/session/outcome.h"
#include "game/session/viewpoint.h"

typedef struct {
    Viewpoint viewpoint;
    const Position *position;
    /* Names what only this kind of game has on a square, such as a bat, or returns SAY_NOTHING. */
    Phrase (*feature)(const void *context, Square square);
    const void *context;
} Scenery;

/* The name of what is on a square, such as "crate on a target". */
Phrase look_name(const Scenery *scenery, Square square);

/* Says what is on a square, and where that is from the player. */
void look_at(const Scenery *scenery, Square square, Outcome *outcome);

/* Says where the player is, and what lies in each direction. */
void look_around(const Scenery *scenery, Outcome *outcome);

/* Lists the crates, the free targets and all other things, each kind by distance. */
void look_list(const Scenery *scenery, Outcome *outcome);

/* Reads one row, counted from 0, as runs of like squares. */
void look_row(const Scenery *scenery, int32_t row, Outcome *outcome);

/* Says what differs from an earlier position: where the player and any moved crates are now. */
void look_changes(const Scenery *scenery, const Position *before, Outcome *outcome);

#endif
