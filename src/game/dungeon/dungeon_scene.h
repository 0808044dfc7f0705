/* What a dungeon run has to show. */
#ifndef GAME_DUNGEON_DUNGEON_SCENE_H
#define GAME_DUNGEON_DUNGEON_SCENE_H

#include "game/dungeon/dungeon_run.h"
#include "game/run/run_session.h"

/* Adds rock, stairs, gold, bats and danger to the board of the run's position. */
void dungeon_furnish(const DungeonRun *run, SceneBoard *board);

/* As SessionOps has it. */
void dungeon_scene(const Session *session, Scene *scene);

#endif
