/* The session that plays the library's levels. */
#ifndef GAME_PUZZLE_PUZZLE_SESSION_H
#define GAME_PUZZLE_PUZZLE_SESSION_H

#include "game/library/library.h"
#include "game/session/session_kind.h"

/* Opens the library's current level, and follows it from then on. The library must outlive it. */
Session *puzzle_session_open(SessionContext *context, Library *library, Outcome *outcome);

/* For a level that has just been opened, and has no game yet: leaves moves where redo finds them.
 */
void puzzle_session_set_redo(Session *session, const char *moves);

#endif
