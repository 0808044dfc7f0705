/* Keeping piped or pasted levels, as a pack in the player's own levels folder. */
#ifndef GAME_LIBRARY_SAVE_PACK_H
#define GAME_LIBRARY_SAVE_PACK_H

#include "game/library/library.h"

typedef struct {
    const char *fault; /* NULL, or why nothing was written, as a clause that has no path */
    bool taken;        /* the fault is that there is such a file already */
    size_t left_out;   /* boards that were too broken to write */
} SavedPack;

/* Writes levels to NAME.sok in the player's own levels folder, if the policy allows. */
SavedPack save_pack_as(const Policy *policy, const char *name, const Collection *collection,
                       bool replace);

/* Whether the shelf's levels would be gone when the game ends. */
bool save_pack_needed(const Shelf *shelf);

/* Saves a shelf under a name that no pack has, and says what happened. Returns the new pack's
 * shelf, which becomes the current one if `shelf` was; or NULL if nothing was kept. */
Shelf *save_pack(Library *library, Shelf *shelf, Outcome *outcome);

#endif
