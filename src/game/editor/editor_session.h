/* The level editor, as a session. */
#ifndef GAME_EDITOR_EDITOR_SESSION_H
#define GAME_EDITOR_EDITOR_SESSION_H

#include "game/editor/editor_source.h"
#include "game/session/session.h"

/* Takes over an open source. For NULL it edits the library's current level, and quitting goes back
 * to play. */
Session *editor_session_open(SessionContext *context, Library *library, const EditorSource *source,
                             Outcome *outcome);

#endif
