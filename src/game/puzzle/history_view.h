/* Looking through a level's history on the screen: a row is selected, and a cursor goes along its
 * timeline. The game changes only when the player goes there. */
#ifndef GAME_PUZZLE_HISTORY_VIEW_H
#define GAME_PUZZLE_HISTORY_VIEW_H

#include "game/puzzle/puzzle_state.h"

/* Opens it on the game, or with `on_solutions`, on the first solution. It may be open already. */
void history_view_open(PuzzleSession *play, bool on_solutions, Outcome *outcome);

/* Returns whether the action means something in the open history, and has been dealt with. */
bool history_view_act(PuzzleSession *play, const Action *action, Outcome *outcome);

#endif
