/* Trying a level out: playing it, building it by pulling, and the generator's hardest start. */
#ifndef GAME_EDITOR_TRIALS_H
#define GAME_EDITOR_TRIALS_H

#include "game/editor/editor_state.h"

/* Sees each command first. Returns whether it starts a trial, or belongs to the one under way. If
 * not, any trial has ended. */
bool trials_command(Editor *editor, Command command, Outcome *outcome);

/* What the mouse does in a test or between pulls. */
void trials_mouse(Editor *editor, const Action *action, Outcome *outcome);

/* Shows the hardest start, or says why there is none. The checks' offer must be ready. */
void trials_take_offer(Editor *editor, Outcome *outcome);

#endif
