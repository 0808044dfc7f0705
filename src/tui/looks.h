/* How boards are drawn: from the settings and what the terminal can do, to a theme and sizes. */
#ifndef TUI_LOOKS_H
#define TUI_LOOKS_H

#include "tui/common/ui.h"
#include "tui/term/terminal.h"

void looks_apply(Ui *ui);

/* Goes on to the next theme for COMMAND_THEME, and otherwise to the next size of squares. */
void looks_change(Ui *ui, Command command);

/* Call it before each frame. If tiles are the theme, it takes them up once the terminal agrees, or
 * says why not. Returns when to be called again, or INFINITY. */
double looks_follow_terminal(Ui *ui, Terminal *terminal, double now);

#endif
