/* Opening, changing and closing sessions. */
#include "game/application.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/date.h"
#include "game/editor/editor_session.h"
#include "game/puzzle/puzzle_session.h"
#include "game/run/run_session.h"
#include "store/disk/preferences.h"

/* The preference that names what was being played: a kind of run, or "level". */
static const char playing[] = "playing";

static Choice last_played(const SessionContext *context, Library *library)
{
    char *name = context->policy->resumes ? preference_get(context->store, playing) : NULL;
    const RunKind *kind = name ? run_kind_find(name) : NULL;
    free(name);
    return kind ? library_choose_run(library, kind) : CHOICE_LEVEL;
}

static Session *open_session(Application *application, Choice choice, const RunKey *key,
                             Outcome *outcome)
{
    SessionContext *context = &application->context;
    Library *library = &application->library;
    if (choice == CHOICE_RUN)
        return run_session_open(context, library->run_kind, key, outcome);
    return choice == CHOICE_EDITOR ? editor_session_open(context, library, NULL, outcome)
                                   : puzzle_session_open(context, library, outcome);
}

/* `at` is where among the outcome's messages the session's introduction goes. */
static void begin(Application *application, Session *session, size_t at, Outcome *outcome)
{
    application->session = session;
    session_introduce(session, at, outcome);
    if (application->context.policy->resumes && session_scope(session) != SCOPE_EDITOR)
        preference_set(
            application->context.store, playing,
            session_scope(session) == SCOPE_PUZZLE ? "level" : application->library.run_kind->name);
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
    const Choice first = opening->run_kind     ? library_choose_run(library, opening->run_kind)
                         : opening->collection ? CHOICE_LEVEL
                                               : last_played(context, library);
    Session *session = opening->open ? opening->open(context, library, opening->argument, outcome)
                                     : open_session(application, first, opening->run_key, outcome);
    begin(application, session, 0, outcome);
}

void application_choose(Application *application, Choice choice, Outcome *outcome)
{
    if (choice != CHOICE_LEVEL && choice != CHOICE_RUN && choice != CHOICE_EDITOR)
        return;
    const Scope scope = choice == CHOICE_RUN      ? application->library.run_kind->play->ops.scope
                        : choice == CHOICE_EDITOR ? SCOPE_EDITOR
                                                  : SCOPE_PUZZLE;
    const bool daily = choice == CHOICE_RUN && application->library.run_is_daily;
    if (scope == session_scope(application->session) && !daily) {
        /* A tick opens the chosen level now, ahead of any keys that have been typed for it. */
        session_tick(application->session, clock_seconds(), outcome);
        return;
    }
    session_close(application->session, outcome);
    const size_t said = outcome->said.count;
    const RunKey key =
        daily ? run_daily_key(application->library.run_kind, date_today()) : run_key(0);
    begin(application, open_session(application, choice, daily ? &key : NULL, outcome), said,
          outcome);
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
