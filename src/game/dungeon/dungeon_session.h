/* The session that plays a run of the dungeon. */
#ifndef GAME_DUNGEON_DUNGEON_SESSION_H
#define GAME_DUNGEON_DUNGEON_SESSION_H

#include "game/dungeon/dungeon_run.h"
#include "game/session/session.h"

/* A screen may read it. */
typedef struct {
    Session session;
    DungeonRun *run;
    bool unsaved;
    size_t place;  /* in the table of best runs, once the run is over; or 0 */
    size_t visit;  /* which of the run's floors the session's board is */
    Level *puzzle; /* that floor as the solver sees it */
} DungeonSession;

/* Opens the saved run with this key, or else a new one. With no key it is the run played last, or
 * else one with a fresh seed. */
Session *dungeon_session_open(SessionContext *context, const RunKey *key, Outcome *outcome);

/* The dungeon session that a session of SCOPE_DUNGEON is. */
static inline const DungeonSession *dungeon_session_read(const Session *session)
{
    return (const DungeonSession *)session;
}

#endif
