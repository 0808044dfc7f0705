/* The solver's help with one board: verdicts, hints and solutions, as messages and marks.
 *
 * A verdict is given as soon as it is known. The solution behind it is then shortened in the
 * background, and a hint waits a moment for that, so that it is worth following. */
#ifndef GAME_SESSION_ADVICE_H
#define GAME_SESSION_ADVICE_H

#include "game/session/analysis.h"
#include "game/session/guide.h"
#include "game/session/outcome.h"
#include "game/session/shortener.h"
#include "game/session/viewpoint.h"

/* Zeroed, it is closed. Front ends may read the fields that have comments. */
typedef struct {
    AnalysisSetup setup;
    Analysis *analysis;
    Guide *guide;
    ShorteningJob *shortener;
    Polish polish_in_hand;
    Question awaiting_shortener;

    Finding finding;    /* the last answer, until the position changes */
    bool verdict_known; /* `verdict` holds here; unlike the finding, it outlasts a walk */
    Verdict verdict;
    bool hinting; /* `hint` is on show */
    Trip hint;
    Text solution; /* after QUESTION_SOLUTION, the moves to play */
} Advice;

void advice_open(Advice *advice, const AnalysisSetup *setup);
void advice_close(Advice *advice);

/* Offers a solution from the level's start, such as a par. It need not be right. */
void advice_teach(Advice *advice, const char *solution, Polish polish);

/* Drops the question under way, and the marks. */
void advice_cancel(Advice *advice);

/* To be called after each change of position. If the player only walked, a hint stays. */
void advice_moved(Advice *advice, bool walked);

/* Asks, and waits a moment so that a quick answer comes before the next key. Returns as
 * advice_take() does. */
Question advice_ask(Advice *advice, Question question, Viewpoint viewpoint, Outcome *outcome);

/* Puts an answer that has come into the outcome, and returns the question that it is to. Otherwise
 * returns QUESTION_NONE. After QUESTION_BACK, the caller goes to `finding.back_to`. */
Question advice_take(Advice *advice, Viewpoint viewpoint, Outcome *outcome);

/* The question that is being worked on, or QUESTION_NONE. */
Question advice_question(const Advice *advice);

/* Says how far a question that the player asked has got, if there is one. */
void advice_progress(const Advice *advice, Outcome *outcome);

/* Appends the moves that carry out the hint from the current position. */
void advice_hint_route(const Advice *advice, Text *moves);

#endif
