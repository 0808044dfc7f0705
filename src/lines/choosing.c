/* Listing packs and levels, and opening one. */
#include "lines/choosing.h"

#include <stdlib.h>
#include <string.h>

#include "game/library/catalogue.h"

static void list_packs(const Library *library, Outcome *outcome)
{
    for (size_t i = 0; i < library->count; i++)
        outcome_add(outcome, (Message){SAY_PACK_LINE, .numbers = {(int64_t)i + 1},
                                       .texts = {library->shelves[i].name}});
}

void choosing_follow(Application *application, Choice choice, Outcome *outcome)
{
    if (choice == CHOICE_BROWSE_LEVELS || choice == CHOICE_BROWSE_PACKS)
        list_packs(&application->library, outcome);
    else
        application_choose(application, choice, outcome);
}

void choosing_obey(Application *application, const char *word, const char *rest, Outcome *outcome)
{
    Library *library = &application->library;
    const size_t number = strtoul(rest, NULL, 10);
    if (strcmp(word, "level") == 0 && number >= 1 &&
        number <= collection_count(library->current->collection)) {
        library_choose(library, library->current, number - 1);
        choosing_follow(application, CHOICE_LEVEL, outcome);
    } else {
        choosing_follow(application,
                        strcmp(word, "dungeon") == 0 ? CHOICE_DUNGEON : CHOICE_BROWSE_PACKS,
                        outcome);
    }
}
