/* What a run of nests has to show. */
#ifndef GAME_NESTS_NESTS_SCENE_H
#define GAME_NESTS_NESTS_SCENE_H

#include "game/nests/nests_state.h"

/* The board of a room, with its nests, monsters, tar, bell and boars' lines. */
SceneBoard nests_room_board(const Level *level, const Position *position, const NestsState *state);

/* As SessionOps has them. */
void nests_furnish(const Session *session, SceneBoard *board);
void nests_scene(const Session *session, Scene *scene);

/* The same for a floor as it is entered. */
SceneBoard nests_floor_board(const NestsFloor *floor);

#endif
