/* A board in words, for a player who does not see it. */
#ifndef GAME_SESSION_LOOK_H
#define GAME_SESSION_LOOK_H

#include "game/scene/scene_board.h"
#include "game/session/outcome.h"

/* The name of what is at a place, such as "crate on target". */
const char *look_name(const SceneBoard *board, Place place);

/* Says what is at a place, and where that is from the player. */
void look_at(const SceneBoard *board, Place place, Outcome *outcome);

/* Says where the player is, and on what, in the words of `say`. */
void look_whereabouts(const SceneBoard *board, Message (*say)(Place, Message), Outcome *outcome);

/* Says where the player is and what lies in each direction. Then it lists the crates, the free
 * targets and all other things, each kind by distance. */
void look_around(const SceneBoard *board, Outcome *outcome);

/* Reads one row, counted from 0, as runs of like squares. */
void look_row(const SceneBoard *board, int32_t row, Outcome *outcome);

#endif
