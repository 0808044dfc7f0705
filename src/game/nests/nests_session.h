/* The session that plays a run of nests. */
#ifndef GAME_NESTS_NESTS_SESSION_H
#define GAME_NESTS_NESTS_SESSION_H

#include "game/nests/nests_state.h"

extern const RunPlay nests_play;

#endif
