/* The settings, in a panel over the board, which shows what each of them does. */
#ifndef TUI_SETTINGS_SCREEN_H
#define TUI_SETTINGS_SCREEN_H

#include "tui/common/ui.h"

/* The board must be the only screen. */
void settings_screen_open(Ui *ui);

/* Call it once the board has carried out the command that the panel left for it. */
void settings_screen_changed(Ui *ui, Command command);

#endif
