/* The front end of --lines: commands come in on standard input, and sentences go out. */
#ifndef LINES_DIALOGUE_H
#define LINES_DIALOGUE_H

#include "game/application.h"
#include "link/link.h"

/* Plays until `quit`, or the end of the input or of the link. `greeting` is what opening the
 * application brought, and is cleared. `typed_ahead`, unless it is NULL, comes before the input. */
void dialogue_run(Application *application, Outcome *greeting, const char *typed_ahead, Link *link);

#endif
