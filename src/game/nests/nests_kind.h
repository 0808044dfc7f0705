/* Nests as a kind of run. Its game is a NestsRun. */
#ifndef GAME_NESTS_NESTS_KIND_H
#define GAME_NESTS_NESTS_KIND_H

#include "game/run/run.h"

extern const RunKind nests_kind;

#endif
