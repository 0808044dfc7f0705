/* What a puzzle session has to show. SessionOps has the contracts. */
#ifndef GAME_PUZZLE_PUZZLE_SCENE_H
#define GAME_PUZZLE_PUZZLE_SCENE_H

#include "game/puzzle/puzzle_state.h"

void puzzle_scene(const Session *session, Scene *scene);
void puzzle_status(const Session *session, Outcome *outcome);
void puzzle_prompt(const Session *session, Outcome *outcome);

#endif
