/* What the open history adds to the Scene, and says while nothing else is said. */
#ifndef GAME_PUZZLE_HISTORY_SCENE_H
#define GAME_PUZZLE_HISTORY_SCENE_H

#include "game/puzzle/puzzle_state.h"

void history_scene(const PuzzleSession *play, Scene *scene);
void history_prompt(const PuzzleSession *play, Outcome *outcome);

#endif
