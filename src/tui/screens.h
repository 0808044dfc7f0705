/* Which screen is on show: acting on the choices that screens return, and on the commands that
 * every screen has. */
#ifndef TUI_SCREENS_H
#define TUI_SCREENS_H

#include "game/application.h"
#include "tui/common/ui.h"

/* Applies the settings, and opens the screen for the application's session. */
void screens_start(Ui *ui, Application *application);

/* Gives an input to the top screen, and failing that to the common commands. */
void screens_input(Ui *ui, Application *application, const Input *input);

/* Closes the screens that are to close, and acts on any choice. */
void screens_settle(Ui *ui, Application *application);

/* Stops the session's clock and saves it. */
void screens_pause(Ui *ui, Application *application);

/* Ends the program at the player's wish, unless the session has first to warn of a loss. */
void screens_quit(Ui *ui, Application *application);

#endif
