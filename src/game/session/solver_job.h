/* Questions to the solver about a game in progress, answered in the background.
 *
 * A solver job belongs to one level and one history, which it only reads, and only during these
 * calls. It keeps one Solver, so that what one question learns serves the next. */
#ifndef GAME_SESSION_SOLVER_JOB_H
#define GAME_SESSION_SOLVER_JOB_H

#include "game/session/known_solutions.h"
#include "game/session/policy.h"
#include "rules/history.h"

typedef enum {
    QUESTION_NONE,
    QUESTION_LIVE,  /* wants only the verdict, so it outlasts a walk, which cannot change that */
    QUESTION_CHECK, /* these three are one search, put to different uses */
    QUESTION_HINT,
    QUESTION_SOLUTION,
    QUESTION_BACK, /* these two ask which was the last solvable position */
    QUESTION_REVIEW,
} Question;

typedef struct {
    Question question;
    Answer answer; /* about the position at the history's cursor */
    /* From QUESTION_BACK on: counted in pushes made, and -1 where nothing was proved. */
    int32_t last_solvable, first_dead;
    size_t back_to;   /* the snapshot to go back to, which may be the current one */
    size_t lost_at;   /* the first snapshot that is known to be dead, if `first_dead` is above 0 */
    bool turned_away; /* the policy let no search start */
} Reply;

/* What a history's moves are. */
typedef enum {
    PLAY_OTHER,   /* those of a roguelike, which tell the solver nothing */
    PLAY_FORWARD, /* plain moves from the level's start */
    PLAY_REVERSE, /* a reverse game on the level */
} PlayKind;

typedef struct {
    /* What the solver is given. It has the same squares as the history's own level, and may add an
     * exit. Both must outlive the job. */
    const Level *level;
    const History *history;
    PlayKind play;
    KnownSolutions *solutions; /* the job uses them, and adds what it finds */
    Budget budget;             /* for a first asking */
    const Policy *policy;
    int wake_fd; /* gets a byte whenever solver_job_take() has something to do; it must not block */
} SolverJobSetup;

typedef struct SolverJob SolverJob;

SolverJob *solver_job_new(const SolverJobSetup *setup);
void solver_job_free(SolverJob *solver_job);

/* Replaces any question under way. Asking again after VERDICT_UNKNOWN searches for longer. */
void solver_job_ask(SolverJob *solver_job, Question question);

void solver_job_cancel(SolverJob *solver_job);

/* The question under way, and how far it has got. */
Question solver_job_question(const SolverJob *solver_job);
uint64_t solver_job_positions(const SolverJob *solver_job);
double solver_job_seconds(const SolverJob *solver_job);

/* Takes the reply if it is ready, or gets ready within `patience` seconds. If the position has
 * changed since the asking, the question is dropped instead. Free `reply->answer` after use. */
bool solver_job_take(SolverJob *solver_job, double patience, Reply *reply);

#endif
