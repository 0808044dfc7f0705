/* Questions to the solver about a game in progress, answered in the background.
 *
 * An adviser belongs to one level and one history, which it only reads, and only during these
 * calls. It keeps one Solver, so that what one question learns serves the next. */
#ifndef GAME_SESSION_ANALYSIS_H
#define GAME_SESSION_ANALYSIS_H

#include "rules/history.h"
#include "solver/solver.h"

typedef enum {
    QUESTION_NONE,
    QUESTION_LIVE,  /* wants only the verdict, so it outlasts a walk, which cannot change that */
    QUESTION_CHECK, /* these three are one search, put to different uses */
    QUESTION_HINT,
    QUESTION_SOLUTION,
    QUESTION_BACK, /* which was the last solvable position? */
} Question;

typedef struct {
    Question question;
    Answer answer; /* about the position at the history's cursor */
    /* For QUESTION_BACK, counted in pushes made, and -1 where nothing was proved. */
    int32_t last_solvable, first_dead;
    size_t back_to; /* the snapshot to go back to, which may be the current one */
} Advice;

typedef struct Adviser Adviser;

/* `level` is what the solver is given. It has the same squares as the history's own, and may add
 * an exit. `budget` is for a first asking. A byte is written to `wake_fd`, which must not block,
 * whenever adviser_take() has something to do. */
Adviser *adviser_new(const Level *level, const History *history, Budget budget, int wake_fd);
void adviser_free(Adviser *adviser);

/* Offers a solution from the history's start, such as a par. It need not be right. */
void adviser_teach(Adviser *adviser, const char *solution);

/* Replaces any question under way. Asking again after VERDICT_UNKNOWN searches for longer. */
void adviser_ask(Adviser *adviser, Question question);
void adviser_cancel(Adviser *adviser);

/* The question under way, and how far it has got. */
Question adviser_question(const Adviser *adviser);
uint64_t adviser_positions(const Adviser *adviser);
double adviser_seconds(const Adviser *adviser);

/* Takes the advice if it is ready, or gets ready within `patience` seconds. If the position has
 * changed since the asking, the question is dropped instead. Free `advice->answer` after use. */
bool adviser_take(Adviser *adviser, double patience, Advice *advice);

/* The first push of a solution. */
typedef struct {
    Square crate;
    Move direction;
} Hint;

/* False if the solution has no push left. */
bool adviser_hint(const Level *level, const Position *position, const char *solution, Hint *hint);

#endif
