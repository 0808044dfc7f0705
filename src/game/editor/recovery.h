/* Describing the changes since the last save, and making them again on levels read afresh. */
#ifndef GAME_EDITOR_RECOVERY_H
#define GAME_EDITOR_RECOVERY_H

#include "game/editor/edits.h"
#include "store/editing/unsaved.h"

/* What came of making changes again. Zeroed, all is as the author left it. */
typedef struct {
    bool set_apart;  /* a level could not take its original's place, and is at the end */
    bool order_lost; /* levels had been moved or deleted, and are not now */
} Recovery;

/* A hash of a level, but for its author, that is the same after it has been saved and read back. */
uint64_t recovery_fingerprint(const Revision *text);

/* The same for all the levels as they were last read or saved. */
uint64_t recovery_basis(const Edits *edits);

/* Fills in empty `work`, but for its source. */
void recovery_describe(const Edits *edits, UnsavedWork *work);

/* Makes the changes, as one step of undo, on edits that have just been opened.
 *
 * If the levels are not those that the work was based on, nothing of either side is lost: a changed
 * level is merged with its original where it can be, and goes at the end where it cannot. No level
 * is then moved or deleted. */
Recovery recovery_apply(Edits *edits, const UnsavedWork *work);

#endif
