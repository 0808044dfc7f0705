/* The state of a session that plays nests. */
#ifndef GAME_NESTS_NESTS_STATE_H
#define GAME_NESTS_NESTS_STATE_H

#include "game/nests/landing.h"
#include "game/nests/nests_run.h"
#include "game/run/run_session.h"

typedef struct {
    RunSession base;
    NestsRun *run;   /* the game of the base's run */
    Landing landing; /* its rooms are ready while the run is NESTS_CHOOSING */
    Stair selected;  /* then the session's board is this stair's room */

    /* The command that the last action asked to have pressed again, and the one that this action
     * may confirm. Each is 0 if there is none. */
    NestsCommand warned, confirmable;
} NestsSession;

/* The nests session that a session of SCOPE_NESTS is. */
static inline const NestsSession *nests_session_read(const Session *session)
{
    return (const NestsSession *)session;
}

#endif
