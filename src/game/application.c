/* Opening, changing and closing sessions. */
#include "game/application.h"

#include "game/dungeon/dungeon_session.h"
#include "game/nests/nests_session.h"
#include "game/puzzle/puzzle_session.h"

void application_open(Application *application, SessionContext context, const Opening *opening,
                      Outcome *outcome)
{
    Library *library = &application->library;
    context.store = store_open();
    context.progress = progress_new(context.store);
    application->context = context;
    library_open(library, opening->collection, opening->name, context.store, context.progress,
                 context.wake_fd);
    if (opening->level > 0)
        library_choose(library, library->current, opening->level - 1);
    application->session =
        opening->open ? opening->open(&application->context, library, opening->argument, outcome)
                      : puzzle_session_open(&application->context, library, outcome);
    session_introduce(application->session, 0, outcome);
}

void application_choose(Application *application, Choice choice, Outcome *outcome)
{
    static const Scope scopes[CHOICE_COUNT] = {
        [CHOICE_LEVEL] = SCOPE_PUZZLE, [CHOICE_DUNGEON] = SCOPE_DUNGEON, [CHOICE_NESTS] = SCOPE_NESTS};
    SessionContext *context = &application->context;
    if (!scopes[choice] || scopes[choice] == application->session->ops->scope)
        return;
    session_close(application->session, outcome);
    const size_t said = outcome->count;
    if (choice == CHOICE_DUNGEON)
        application->session = dungeon_session_open(context, NULL, outcome);
    else if (choice == CHOICE_NESTS)
        application->session = nests_session_open(context, NULL, outcome);
    else
        application->session = puzzle_session_open(context, &application->library, outcome);
    session_introduce(application->session, said, outcome);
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
