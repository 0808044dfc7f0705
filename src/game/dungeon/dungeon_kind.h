/* The dungeon as a kind of run. Its game is a DungeonRun. */
#ifndef GAME_DUNGEON_DUNGEON_KIND_H
#define GAME_DUNGEON_DUNGEON_KIND_H

#include "game/run/run.h"

extern const RunKind dungeon_kind;

#endif
