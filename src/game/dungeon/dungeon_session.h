/* The session that plays a run of the dungeon. */
#ifndef GAME_DUNGEON_DUNGEON_SESSION_H
#define GAME_DUNGEON_DUNGEON_SESSION_H

#include "game/dungeon/dungeon_run.h"
#include "game/run/run_session.h"

extern const RunPlay dungeon_play;

static inline DungeonRun *dungeon_run_of(const Session *session)
{
    return ((const RunSession *)session)->run.game;
}

#endif
