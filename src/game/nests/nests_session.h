/* The session that plays a run of nests. */
#ifndef GAME_NESTS_NESTS_SESSION_H
#define GAME_NESTS_NESTS_SESSION_H

#include "game/session/session.h"

/* Opens the seed's unfinished run, or else a new attempt. With no seed it is the run played last,
 * or else one with a fresh seed. */
Session *nests_session_open(SessionContext *context, const uint32_t *seed, Outcome *outcome);

#endif
