/* Where the levels being edited come from, and keeping what is not saved yet. */
#ifndef GAME_EDITOR_EDITOR_SOURCE_H
#define GAME_EDITOR_EDITOR_SOURCE_H

#include "game/editor/edits.h"
#include "game/library/library.h"
#include "game/session/outcome.h"
#include "store/editing/level_file.h"
#include "store/editing/unsaved.h"

/* A level that this window has put into the player's own pack, as it was then. */
typedef struct {
    size_t id;
    LevelHashes hashes;
} PackedLevel;

/* Either a file that can be rewritten, or levels whose changes go into the player's own pack. */
typedef struct {
    LevelFile file;     /* its path is NULL for the second kind */
    Collection *levels; /* of the second kind */
    char *name;         /* safe to show, and never a path */
    size_t level;       /* the one to start at, from 1; or 0 for no wish */

    UnsavedSlot slot;
    uint64_t identity; /* for the second kind, tells its unsaved work from that of others */
    Problem told_loss; /* what the author was last told that a save would lose */
    PackedLevel *packed;
    size_t packed_count, packed_capacity;
    size_t pack_index; /* where in the pack the level on show went */
} EditorSource;

/* Opens a file, which need not exist; or for NULL, the player's own pack. As level_file_open(). */
LevelFileResult editor_source_open_file(EditorSource *source, const char *path,
                                        const Encoding *encoding, Text *error);

/* Takes over levels that cannot be rewritten. */
void editor_source_open_levels(EditorSource *source, Collection *levels, const char *name);

/* Opens the library's current level: in its file, if that can be rewritten and `any_file` allows it
 * or it is the player's own pack. */
void editor_source_open_current(EditorSource *source, Library *library, bool any_file);

void editor_source_close(EditorSource *source);

/* Opens the edits, with any changes that were left unsaved. */
void editor_source_start(EditorSource *source, Edits *edits, Store *store, Outcome *outcome);

/* Writes the unsaved changes to the store, or if there are none, removes what is there. */
bool editor_source_keep_unsaved(EditorSource *source, const Edits *edits, Store *store);

/* Starts again from what the file holds now, and makes the unsaved changes on that. */
void editor_source_read_again(EditorSource *source, Edits *edits, Outcome *outcome);

/* Makes the level on show, as it was last saved, the library's current one, if it can. */
void editor_source_choose_for_play(const EditorSource *source, const Edits *edits,
                                   Library *library);

#endif
