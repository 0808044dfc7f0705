/* The front end of --lines: commands come in on standard input, and sentences go out. */
#ifndef LINES_DIALOGUE_H
#define LINES_DIALOGUE_H

#include "game/application.h"

/* Plays until `quit`, the end of the input, or `told_to_end()`. `greeting` is what opening the
 * application brought, and is cleared. `typed_ahead`, unless it is NULL, comes before the input.
 * `wake_fd` is the end for reading of the sessions' own, and must not block. */
void dialogue_run(Application *application, Outcome *greeting, const char *typed_ahead, int wake_fd,
                  bool (*told_to_end)(void));

#endif
