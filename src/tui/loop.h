/* The event loop: one poll() that waits for keys, signals, background work and timers. */
#ifndef TUI_LOOP_H
#define TUI_LOOP_H

#include "tui/common/ui.h"

/* Reads the config, takes over the terminal, calls `start` to push the first screen, and runs until
 * the last one closes. If there is no usable terminal it touches nothing, does not call `start`,
 * and returns false. Either way it may append lines to `complaints`, for stderr. */
bool loop_run(void (*start)(Ui *ui, void *context), void *context, Text *complaints);

#endif
