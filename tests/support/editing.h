/* An author at the editor, without a terminal. Commands are given by their default keys. */
#ifndef SUPPORT_EDITING_H
#define SUPPORT_EDITING_H

#include "game/editor/editor_session.h"
#include "game/editor/editor_state.h"
#include "support/sitting.h"

/* Edits a file, which need not exist. The rest of the setup may be NULL. */
Sitting *editing_open(const char *path, const SittingSetup *setup);

/* Quits, and edits the file again with the same saved data. */
void editing_reopen(Sitting *sitting, const char *path);

/* Presses keys, with \n for Enter, \033 for Escape and \004 for Ctrl-D. Waits for the verdict after
 * the last, and returns what was said to it. */
const char *editing_type(Sitting *sitting, const char *keys);

/* Presses keys, and does not wait. */
void editing_type_ahead(Sitting *sitting, const char *keys);

const Editor *editing_state(const Sitting *sitting);

/* Fails the test unless the level on show has these rows, with | between them. */
void editing_expect(const Sitting *sitting, const char *rows);

#endif
