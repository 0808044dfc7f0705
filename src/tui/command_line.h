/* The command line, which takes what --lines takes. */
#ifndef TUI_COMMAND_LINE_H
#define TUI_COMMAND_LINE_H

#include "game/application.h"
#include "tui/common/ui.h"

/* Opens it with this text typed already. `scope` is that of the commands to complete. */
void command_line_open(Ui *ui, const Application *application, Scope scope, const char *text);

/* Gives the open line an input. If that ends the line, it is carried out; and if it is a command
 * that is to be taken as its key is, that is returned. */
Command command_line_input(Ui *ui, Application *application, Scope scope, const Input *input);

/* Draws it over the last two rows, if it is open. */
void command_line_draw(Ui *ui);

#endif
