/* The solver at the author's side: it works on the latest board, on another thread.
 *
 * Nothing here waits for that thread but checks_close(). When the board changes, the search is
 * told to stop, its result is thrown away, and the next search starts once it has gone. */
#ifndef GAME_EDITOR_CHECKS_H
#define GAME_EDITOR_CHECKS_H

#include "game/session/job.h"
#include "game/session/session_kind.h"
#include "generate/styles/hardest.h"
#include "solver/optimizer.h"

typedef enum {
    TASK_NONE,
    TASK_SOLVE,
    TASK_SHORTEN, /* follows by itself when a solution has been found */
    TASK_HARDEST,
} CheckTask;

/* What is known about one board. Zeroed, it is nothing. */
typedef struct {
    bool answered;
    Answer answer;
    bool turned_away; /* the policy let no search start */
    Optimized best;   /* its solution is NULL until shortening has ended */
} CheckResults;

/* The outcome of a search for the hardest start. */
typedef struct {
    bool ready;
    Generated found; /* its level is NULL if there is none */
    Text objection;  /* why there is none; empty if the policy let no search start */
} HardestOffer;

/* All that one search reads and writes. Zeroed, there is none. */
typedef struct {
    CheckTask task;
    Level *level;
    char *solution; /* to be shortened */
    Answer answer;
    Optimized best;
    HardestOffer offer;
} CheckWork;

/* Zeroed but for the context, it is idle. It must not move. */
typedef struct {
    const SessionContext *context;
    CheckResults results; /* never about any board but the latest */
    HardestOffer offer;   /* likewise */

    /* The rest is for checks.c. */
    Level *level;
    bool playable, wants_hardest, shortened;
    double effort; /* how many times the usual budget a search gets */
    Job job;
    CheckWork work;
} EditorChecks;

/* Forgets all about the last board, and copies this one, which may be NULL. Only a playable one is
 * searched for a solution. */
void checks_set_board(EditorChecks *checks, const Level *level, bool playable);

/* Searches again with twice the time, for a verdict or else for a shorter solution. */
void checks_try_harder(EditorChecks *checks);

/* Asks for the hardest start in the board's room, ahead of any other search; or drops the request
 * and the offer. */
void checks_want_hardest(EditorChecks *checks, bool wanted);

/* Takes in a search that has ended, and starts the next. Call it after each of the calls above, and
 * after a byte on the context's `wake_fd`. */
void checks_advance(EditorChecks *checks);

/* The search that is under way or due. */
CheckTask checks_task(const EditorChecks *checks);

/* The shortest solution so far, or NULL. */
const char *checks_solution(const EditorChecks *checks);

void checks_close(EditorChecks *checks);

#endif
