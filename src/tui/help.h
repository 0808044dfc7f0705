/* The help screen: the pieces, and the keys as they are really bound. */
#ifndef TUI_HELP_H
#define TUI_HELP_H

#include "tui/common/ui.h"

/* Opens help for the commands of a scope. */
void help_open(Ui *ui, const ViewOps *screen, Message more);

#endif
