/* Questions to the solver about a game in progress, answered in the background.
 *
 * An analysis belongs to one level and one history, which it only reads, and only during these
 * calls. It keeps one Solver, so that what one question learns serves the next. */
#ifndef GAME_SESSION_ANALYSIS_H
#define GAME_SESSION_ANALYSIS_H

#include "game/session/policy.h"
#include "rules/history.h"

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
    size_t back_to;   /* the snapshot to go back to, which may be the current one */
    bool turned_away; /* the policy let no search start */
} Finding;

/* Answers for a game that is not played by the plain rules, in place of solver_ask(). It is called
 * on another thread, and may use nothing but its arguments. */
typedef Answer Oracle(const Level *level, const Position *position, const Budget *budget);

typedef struct {
    /* What the solver is given. It has the same squares as the history's own level, and may add an
     * exit. Both must outlive the analysis. */
    const Level *level;
    const History *history;
    Oracle *oracle; /* or NULL */
    Budget budget;  /* for a first asking */
    const Policy *policy;
    int wake_fd; /* gets a byte whenever analysis_take() has something to do; it must not block */
} AnalysisSetup;

typedef struct Analysis Analysis;

Analysis *analysis_new(const AnalysisSetup *setup);
void analysis_free(Analysis *analysis);

/* Offers a solution from the history's start, such as a par. It need not be right. */
void analysis_teach(Analysis *analysis, const char *solution);

/* Replaces any question under way. Asking again after VERDICT_UNKNOWN searches for longer.
 * `known` is NULL, or a solution from the current position, which spares the search. */
void analysis_ask(Analysis *analysis, Question question, const char *known);
void analysis_cancel(Analysis *analysis);

/* The question under way, and how far it has got. */
Question analysis_question(const Analysis *analysis);
uint64_t analysis_positions(const Analysis *analysis);
double analysis_seconds(const Analysis *analysis);

/* Takes the finding if it is ready, or gets ready within `patience` seconds. If the position has
 * changed since the asking, the question is dropped instead. Free `finding->answer` after use. */
bool analysis_take(Analysis *analysis, double patience, Finding *finding);

#endif
