/* The application: it owns the store, the library and the one session that is being played. Front
 * ends hand it the choices that sessions and screens return. */
#ifndef GAME_APPLICATION_H
#define GAME_APPLICATION_H

#include "game/library/library.h"
#include "game/session/session.h"

/* What to play first. */
typedef struct {
    Collection
        *collection;  /* levels that the player named, which the application takes over; or NULL */
    const char *name; /* what the browser calls them */
    size_t level;     /* from 1, or 0 for the one last played */

    const RunKind *run_kind; /* to play in place of a level; or NULL */
    const RunKey *run_key;   /* as for run_session_open() */

    /* Unless it is NULL, opens the first session in place of all the above. */
    Session *(*open)(SessionContext *context, Library *library, const void *argument,
                     Outcome *outcome);
    const void *argument;

    const char *typed_ahead; /* lines that were read before --lines began, or NULL */
} Opening;

typedef struct {
    SessionContext context;
    Library library;
    Session *session;
} Application;

/* `given` has all but the store and the progress, which are opened here. The application must not
 * move afterwards. */
void application_open(Application *application, SessionContext given, const Opening *opening,
                      Outcome *outcome);

/* Saves the session and opens the chosen one in its place, unless it is of that kind already.
 * Browsing is left to the front end. */
void application_choose(Application *application, Choice choice, Outcome *outcome);

/* Saves and frees everything. Appends the store's last notices, a line each. */
void application_close(Application *application, Text *notices);

#endif
