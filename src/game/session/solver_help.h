/* The solver's help with one board: verdicts, hints and solutions, as messages and marks.
 *
 * A verdict is given as soon as it is known. The solution behind it is then shortened in the
 * background, and a hint waits a moment for that, so that it is worth following. */
#ifndef GAME_SESSION_SOLVER_HELP_H
#define GAME_SESSION_SOLVER_HELP_H

#include "game/scene/viewpoint.h"
#include "game/session/known_solutions.h"
#include "game/session/optimizer_job.h"
#include "game/session/outcome.h"
#include "game/session/solver_job.h"

/* Zeroed, it is closed. Sessions may read the fields that have comments. */
typedef struct {
    SolverJobSetup setup;
    SolverJob *solver_job;
    bool owns_solutions;
    OptimizerJob *shortener;
    Polish polish_in_hand;
    Text moves_before; /* those of a forward game that led to where the shortener starts */
    Question awaiting_shortener;

    Reply reply;        /* the last answer, until the position changes */
    bool verdict_known; /* `verdict` holds here; unlike the reply, it outlasts a walk */
    Verdict verdict;
    bool hinting; /* `hint` is on show */
    Trip hint;
    Text solution; /* after QUESTION_SOLUTION, the moves to play */
} SolverHelp;

/* If the setup has no solutions, the help keeps its own. */
void solver_help_open(SolverHelp *help, const SolverJobSetup *setup);
void solver_help_close(SolverHelp *help);

/* Drops the question under way, and the marks. */
void solver_help_cancel(SolverHelp *help);

/* To be called after each change of position. If the player only walked, a hint stays. */
void solver_help_moved(SolverHelp *help, bool walked);

/* Asks, and waits a moment so that a quick answer comes before the next key. Returns as
 * solver_help_take() does. */
Question solver_help_ask(SolverHelp *help, Question question, Viewpoint viewpoint,
                         Outcome *outcome);

/* Puts an answer that has come into the outcome, and returns the question that it is to. Otherwise
 * returns QUESTION_NONE. After QUESTION_BACK, the caller goes to `reply.back_to`. */
Question solver_help_take(SolverHelp *help, Viewpoint viewpoint, Outcome *outcome);

/* The question that is being worked on, or QUESTION_NONE. */
Question solver_help_question(const SolverHelp *help);

/* Says how far a question that the player asked has got, if there is one. */
void solver_help_progress(const SolverHelp *help, Outcome *outcome);

/* Appends the moves that carry out the hint from the current position. */
void solver_help_hint_route(const SolverHelp *help, Text *moves);

#endif
