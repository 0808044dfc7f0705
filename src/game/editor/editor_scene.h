/* What the editor has to show. */
#ifndef GAME_EDITOR_EDITOR_SCENE_H
#define GAME_EDITOR_EDITOR_SCENE_H

#include "game/editor/editor_state.h"

/* As SessionOps has it. */
void editor_scene(const Session *session, Scene *scene);

#endif
