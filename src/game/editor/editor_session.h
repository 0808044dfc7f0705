/* The level editor, as a session. */
#ifndef GAME_EDITOR_EDITOR_SESSION_H
#define GAME_EDITOR_EDITOR_SESSION_H

#include "game/editor/editor_state.h"

/* Takes over an open source. For NULL it edits the library's current level, and quitting goes back
 * to play. */
Session *editor_session_open(SessionContext *context, Library *library, const EditorSource *source,
                             Outcome *outcome);

/* The state of a session of SCOPE_EDITOR. */
const Editor *editor_session_read(const Session *session);

/* These three take the place of actions that an Action has no room for. */

void editor_session_mouse(Session *session, MouseAct act, Place place, Outcome *outcome);

/* Chooses what the mouse draws, from EDITOR_PIECES, without drawing it. */
void editor_session_choose_piece(Session *session, char piece);

/* Sets the words that go with the level on show, as one step of undo. */
void editor_session_describe(Session *session, const char *title, const char *author,
                             const char *notes);

#endif
