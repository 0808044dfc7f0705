/* The dungeon's screen. */
#ifndef TUI_DUNGEON_DUNGEON_H
#define TUI_DUNGEON_DUNGEON_H

#include "store/run_record.h"
#include "tui/common/ui.h"

/* Pushes the screen on the unfinished run played last, or else on a new one. */
void dungeon_view_open(Ui *ui);

/* The same for one run in particular, which carries on if it was left unfinished. */
void dungeon_view_open_run(Ui *ui, RunKey key);

#endif
