/* The solver at the author's side: it works on the latest board, on another thread.
 *
 * Nothing here waits for that thread but assessor_close(). When the board changes, the search is
 * told to stop, its result is thrown away, and the next search starts once it has gone. */
#ifndef GAME_EDITOR_ASSESSOR_H
#define GAME_EDITOR_ASSESSOR_H

#include "game/session/job.h"
#include "game/session/session.h"
#include "generate/styles/hardest.h"
#include "solver/optimizer.h"

typedef enum {
    TASK_NONE,
    TASK_SOLVE,
    TASK_SHORTEN, /* follows by itself when a solution has been found */
    TASK_HARDEST,
} AssessorTask;

/* What is known about one board. Zeroed, it is nothing. */
typedef struct {
    bool answered;
    Answer answer;
    bool turned_away; /* the policy let no search start */
    Optimized best;   /* its solution is NULL until shortening has ended */
} Assessment;

/* The outcome of a search for the hardest start. */
typedef struct {
    bool ready;
    Generated found; /* its level is NULL if there is none */
    Text objection;  /* why there is none; empty if the policy let no search start */
} HardestOffer;

/* All that one search reads and writes. Zeroed, there is none. */
typedef struct {
    AssessorTask task;
    Level *level;
    char *solution; /* to be shortened */
    Answer answer;
    Optimized best;
    HardestOffer offer;
} AssessorWork;

/* Zeroed but for the context, it is idle. It must not move. */
typedef struct {
    const SessionContext *context;
    Assessment assessment; /* never about any board but the latest */
    HardestOffer offer;    /* likewise */

    /* The rest is for assessor.c. */
    Level *level;
    bool playable, wants_hardest, shortened;
    double effort; /* how many times the usual budget a search gets */
    Job job;
    AssessorWork work;
} Assessor;

/* Forgets all about the last board, and copies this one, which may be NULL. Only a playable one is
 * searched for a solution. */
void assessor_set_board(Assessor *assessor, const Level *level, bool playable);

/* Searches again with twice the time, for a verdict or else for a shorter solution. */
void assessor_try_harder(Assessor *assessor);

/* Asks for the hardest start in the board's room, ahead of any other search; or drops the request
 * and the offer. */
void assessor_want_hardest(Assessor *assessor, bool wanted);

/* Takes in a search that has ended, and starts the next. Call it after each of the calls above, and
 * after a byte on the context's `wake_fd`. */
void assessor_advance(Assessor *assessor);

/* The search that is under way or due. */
AssessorTask assessor_task(const Assessor *assessor);

/* The shortest solution so far, or NULL. */
const char *assessor_solution(const Assessor *assessor);

void assessor_close(Assessor *assessor);

#endif
