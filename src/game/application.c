/* Opening, changing and closing sessions. */
#include "game/application.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "game/dungeon/dungeon_session.h"
#include "game/editor/editor_session.h"
#include "game/nests/nests_session.h"
#include "game/puzzle/puzzle_session.h"
#include "store/disk/preferences.h"

static Session *open_dungeon(SessionContext *context, Library *library, Outcome *outcome)
{
    (void)library;
    return dungeon_session_open(context, NULL, outcome);
}

static Session *open_nests(SessionContext *context, Library *library, Outcome *outcome)
{
    (void)library;
    return nests_session_open(context, NULL, outcome);
}

static Session *open_editor(SessionContext *context, Library *library, Outcome *outcome)
{
    return editor_session_open(context, library, NULL, outcome);
}

/* The choices that open a session. `name` is how the store remembers what was being played. */
static const struct {
    Scope scope;
    const char *name;
    Session *(*open)(SessionContext *context, Library *library, Outcome *outcome);
} kinds[CHOICE_COUNT] = {
    [CHOICE_LEVEL] = {SCOPE_PUZZLE, "level", puzzle_session_open},
    [CHOICE_DUNGEON] = {SCOPE_DUNGEON, "dungeon", open_dungeon},
    [CHOICE_NESTS] = {SCOPE_NESTS, "nests", open_nests},
    [CHOICE_EDITOR] = {SCOPE_EDITOR, NULL, open_editor},
};

static const char playing[] = "playing";

static Choice kind_last_played(const SessionContext *context)
{
    char *name = context->policy->resumes ? preference_get(context->store, playing) : NULL;
    Choice found = CHOICE_LEVEL;
    for (Choice choice = CHOICE_NONE; name && choice < CHOICE_COUNT; choice++)
        if (kinds[choice].name && strcmp(kinds[choice].name, name) == 0)
            found = choice;
    free(name);
    return found;
}

/* `at` is where among the outcome's messages the session's introduction goes. */
static void begin(Application *application, Session *session, size_t at, Outcome *outcome)
{
    application->session = session;
    session_introduce(session, at, outcome);
    for (Choice choice = CHOICE_NONE; application->context.policy->resumes && choice < CHOICE_COUNT;
         choice++)
        if (kinds[choice].name && kinds[choice].scope == session->ops->scope)
            preference_set(application->context.store, playing, kinds[choice].name);
}

void application_open(Application *application, SessionContext given, const Opening *opening,
                      Outcome *outcome)
{
    Library *library = &application->library;
    SessionContext *context = &application->context;
    *context = given;
    context->store = store_open();
    store_set_quota(context->store, given.policy->refuse_write, given.policy->context);
    context->progress = progress_new(context->store);
    library_open(library, opening->collection, opening->name, context->store, context->progress,
                 context->wake_fd);
    library_configure(library, context->policy, &context->encoding);
    if (opening->level > 0)
        library_choose(library, library->current, opening->level - 1);
    const Choice first = opening->collection ? CHOICE_LEVEL : kind_last_played(context);
    Session *session = opening->open ? opening->open(context, library, opening->argument, outcome)
                                     : kinds[first].open(context, library, outcome);
    begin(application, session, 0, outcome);
}

void application_choose(Application *application, Choice choice, Outcome *outcome)
{
    if (!kinds[choice].open)
        return;
    if (kinds[choice].scope == application->session->ops->scope) {
        /* A tick opens the chosen level now, ahead of any keys that have been typed for it. */
        session_tick(application->session, clock_seconds(), outcome);
        return;
    }
    session_close(application->session, outcome);
    const size_t said = outcome->said.count;
    begin(application, kinds[choice].open(&application->context, &application->library, outcome),
          said, outcome);
}

void application_close(Application *application, Text *notices)
{
    Store *store = application->context.store;
    Outcome unheard = {0};
    session_close(application->session, &unheard);
    outcome_clear(&unheard);
    library_close(&application->library);
    progress_free(application->context.progress);
    for (const char *notice; (notice = store_notice(store));)
        text_format(notices, "%s\n", notice);
    store_close(store);
}
