/* The session: an action goes in, and an outcome and a scene come out.
 *
 * Every front end plays through these few functions, and holds no policy of its own. */
#ifndef GAME_SESSION_SESSION_H
#define GAME_SESSION_SESSION_H

#include "formats/bytes/decode.h"
#include "game/scene/scene.h"
#include "game/session/outcome.h"
#include "game/session/policy.h"
#include "store/records/progress.h"

/* What every session is given. It outlives them, so the player's choices carry over. */
typedef struct {
    Store *store;
    Progress *progress;
    const Policy *policy;
    Encoding encoding;    /* of level files that are not Unicode */
    Budget budget;        /* for a first question to the solver */
    double think_seconds; /* the most to spend on a level unasked; 0 for no such thinking */
    int wake_fd;    /* gets a byte, from any thread, whenever session_tick() has something to do */
    bool real_time; /* the player watches as moves are played, and their games are timed */
    bool animates;  /* a walk or a sending on a puzzle is shown as it goes */
    bool live;      /* ask the solver after each push */
    Orientation view;  /* how the player has turned and mirrored puzzles */
    bool sideways;     /* puzzles get a further quarter turn, to fit a window */
    bool dead_squares; /* mark those from which no crate can get home */
} SessionContext;

typedef struct Session Session;

/* Each of these adds to the outcome that it is given. */

void session_do(Session *session, const Action *action, Outcome *outcome);

/* Call it after a byte on `wake_fd`, and by the time that it last returned, which may be INFINITY.
 */
double session_tick(Session *session, double now, Outcome *outcome);

/* Whether an answer is still to come, which session_tick() will bring. */
bool session_busy(const Session *session);

/* Says what holds for as long as nothing else is said: "Solved", or the progress of a search. */
void session_prompt(const Session *session, Outcome *outcome);

/* Narrates what a player who cannot see the screen needs to know on coming to a board. It goes
 * in before the message with index `at`. */
void session_introduce(const Session *session, size_t at, Outcome *outcome);

/* Says which moves would be wounded, if any. */
void session_caution(const Session *session, Outcome *outcome);

/* Stops the clock and saves. Call it when the player leaves, if only for a page of help. */
void session_pause(Session *session, Outcome *outcome);

/* Saves the session and frees it. */
void session_close(Session *session, Outcome *outcome);

/* Whether the player may quit. If that would lose work, it warns once instead. */
bool session_may_leave(Session *session, Outcome *outcome);

/* What there is to show. Release it with scene_free(). */
void session_scene(const Session *session, Scene *scene);

/* Which commands mean something just now. */
Scope session_scope(const Session *session);

/* Whether something has yet to be saved. */
bool session_unsaved(const Session *session);

#endif
