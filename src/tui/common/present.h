/* Putting an outcome on the screen. */
#ifndef TUI_COMMON_PRESENT_H
#define TUI_COMMON_PRESENT_H

#include "tui/common/ui.h"

/* Shows the messages, on a page of their own if they are one. Passes the clipboard and any choice
 * on, and clears the outcome. Returns false if the action was ignored. */
bool present_outcome(Ui *ui, Outcome *outcome);

/* Gives a session an action, and presents the outcome. */
bool present_action(Ui *ui, Session *session, Action action);

/* Ticks a session, presents the outcome and sets the prompt. Returns as session_tick().
 */
double present_tick(Ui *ui, Session *session, double now);

#endif
