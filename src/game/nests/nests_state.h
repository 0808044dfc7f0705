/* The state of a session that plays nests, and the steps that all its parts take. */
#ifndef GAME_NESTS_NESTS_STATE_H
#define GAME_NESTS_NESTS_STATE_H

#include "game/nests/landing.h"
#include "game/nests/nests_run.h"
#include "game/run/run_session.h"

enum { OFFERED_PACTS = 2 };

/* The pacts that a new run may be played under. The session visits the first floor of one. */
typedef struct {
    uint32_t seed;
    int32_t rank, best_rank;
    NestsFloor floors[OFFERED_PACTS];
    int32_t selected;
} PactOffer;

/* A way through one floor. */
typedef struct {
    char *owner; /* the name of another player, or NULL */
    bool is_par;
    NestsFloor floor;
    Supplies entered;
    char *commands;
} WatchedLine;

/* Zeroed, nothing is being watched. */
typedef struct {
    WatchedLine lines[2 * NESTS_FLOORS];
    size_t count, shown;
    size_t turn;
    NestsRun *run; /* after that many turns of that line */
} NestsWatch;

typedef struct {
    RunSession base;
    NestsRun *run; /* the one on show: the game of the base's run, unless a line is being watched */
    Landing landing; /* its rooms are ready while the run is NESTS_CHOOSING */
    Stair selected;  /* then the session's board is this stair's room */
    bool offering;
    PactOffer offer;
    int32_t lesson; /* from 1, while the session visits one; or 0 */
    NestsWatch watch;
    Text hint; /* the commands of one that has been paid for, less those that have been played */

    /* The command that the last action asked to have pressed again, and the one that this action
     * may confirm. Each is 0 if there is none. */
    NestsCommand warned, confirmable;
} NestsSession;

/* The nests session that a session of SCOPE_NESTS is. */
static inline const NestsSession *nests_session_read(const Session *session)
{
    return (const NestsSession *)session;
}

/* Makes the floor of `nests->run` the session's board. */
void nests_show_floor(NestsSession *nests);

/* While the player is choosing: selects a stair, and makes its room the session's board. */
void nests_show_stair(NestsSession *nests, Stair stair);

/* Whichever of those two fits the run's phase. */
void nests_show_run(NestsSession *nests);

/* The way of a step, whether it came as a key or as one typed letter; or MOVE_WAIT. */
Move nests_way_of(const Action *action);

#endif
