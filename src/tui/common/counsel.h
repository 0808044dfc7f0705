/* The solver's help as the player sees it: progress, answers in words, and marks on the board. */
#ifndef TUI_COMMON_COUNSEL_H
#define TUI_COMMON_COUNSEL_H

#include "game/session/analysis.h"
#include "tui/common/ui.h"

typedef struct {
    const Level *level;
    const History *history;
    Adviser *adviser; /* for adviser_teach() */
    Advice advice;    /* the last, until counsel_clear() */
    bool hinting;     /* `hint` is on show */
    Hint hint;
} Counsel;

/* What a command asks, or QUESTION_NONE. */
Question counsel_question(Command command);

/* The level and history are those of adviser_new(), and must outlive the counsel. */
void counsel_open(Counsel *counsel, const Ui *ui, const Level *level, const History *history);
void counsel_close(Counsel *counsel);

/* Drops the question under way and the marks. Call it on Escape and when the position changes. */
void counsel_clear(Counsel *counsel);

/* The same, for a move that pushed nothing: a hint stays, for the player to walk to. */
void counsel_walked(Counsel *counsel);

/* Asks, and waits a moment so that a quick answer comes before the next key. Returns as
 * counsel_take() does. */
Question counsel_ask(Counsel *counsel, Ui *ui, Question question);

/* Call it on each tick. Shows progress, or the answer if it has come. Returns the question just
 * answered, else QUESTION_NONE. After QUESTION_BACK, the caller goes to `advice.back_to`. */
Question counsel_take(Counsel *counsel, Ui *ui);

/* When the next tick is due, to show progress, or INFINITY. */
double counsel_deadline(const Counsel *counsel, double now);

/* Marks the crates to blame, or the hint. Call it after board_view_set(). */
void counsel_mark(const Counsel *counsel, BoardView *view);

#endif
