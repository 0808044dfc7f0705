/* The screen as a front end: the event loop. */
#ifndef TUI_LOOP_H
#define TUI_LOOP_H

#include "game/application.h"
#include "settings/settings.h"
#include "tui/term/terminal.h"

typedef struct {
    Application *application;
    Outcome *greeting; /* what opening it brought; the loop clears it */
    Terminal *terminal;
    const Settings *settings;
    const char *notice; /* lines to show at first, without a final newline; may be "" */
} LoopSetup;

/* Plays until the player quits, the terminal goes, or a signal ends the game. Appends to `unseen`,
 * as lines, what the player should know and has not been shown. */
void loop_run(const LoopSetup *setup, Text *unseen);

#endif
