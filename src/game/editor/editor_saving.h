/* Saving the levels being edited. */
#ifndef GAME_EDITOR_EDITOR_SAVING_H
#define GAME_EDITOR_EDITOR_SAVING_H

#include "game/editor/editor_source.h"
#include "game/session/session_kind.h"

/* Saves to the file, or to the player's own pack if there is no file. If that would lose something
 * of the file's, it only says so, and saves the next time. */
void editor_save(EditorSource *source, Edits *edits, const SessionContext *context,
                 Outcome *outcome);

/* Saves the changed levels into the player's own pack; if none has changed, the one on show. */
void editor_save_to_pack(EditorSource *source, Edits *edits, const SessionContext *context,
                         Outcome *outcome);

#endif
