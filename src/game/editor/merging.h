/* Joining two sets of changes to one level: this window's, and those that were made elsewhere. */
#ifndef GAME_EDITOR_MERGING_H
#define GAME_EDITOR_MERGING_H

#include "formats/revision.h"
#include "store/editing/unsaved.h"

/* These are the same after the level has been saved and read back, except that a level with no
 * author takes its file's. */
LevelHashes merging_hashes(const Revision *text);

/* Both `ours` and `theirs` come from the level that had the hashes `base`. Sets `merged` to
 * `theirs` with our changes to the board, title, author and notes, and our added solutions. False
 * if both have changed one of those, in different ways. */
bool merging_join(Revision *merged, const Revision *ours, const Revision *theirs,
                  const LevelHashes *base);

#endif
