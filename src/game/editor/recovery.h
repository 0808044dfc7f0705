/* Describing the changes since the last save, and making them again on levels read afresh. */
#ifndef GAME_EDITOR_RECOVERY_H
#define GAME_EDITOR_RECOVERY_H

#include "game/editor/edits.h"
#include "store/unsaved.h"

/* A hash of a level that is the same after it has been saved and read back. */
uint64_t recovery_fingerprint(const Revision *text);

/* Fills in empty `work`. */
void recovery_describe(const Edits *edits, UnsavedWork *work);

/* Makes the changes, as one step of undo, on edits that have just been opened. Returns whether the
 * levels were those that the work was based on, so that all is as the author left it.
 *
 * If not, nothing of either side is lost: a changed level replaces its original where that is still
 * there, and goes at the end where it is not. No level is moved or deleted. */
bool recovery_apply(Edits *edits, const UnsavedWork *work);

#endif
