/* Listing packs and levels, a few at a time, and opening one. Each list says how to go on. */
#include "grammar/choosing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "base/unicode.h"
#include "game/library/catalogue.h"
#include "game/library/menu.h"

enum { PAGE_LINES = 12, MOST_TYPED = 200 };

/* The part of a list that is read out, as indexes. */
typedef struct {
    size_t first, end, count;
} ListPart;

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

/* Reads a number from 1 to `count`, as an index. */
static bool read_index(const char *text, size_t count, size_t *index)
{
    uint32_t number;
    scan_count(text, UINT32_MAX, &number);
    *index = number - 1;
    return number >= 1 && number <= count;
}

/* Says which part of a list follows. */
static ListPart begin_list(const char *name, size_t first, size_t count, Outcome *outcome)
{
    const size_t end = count - first > PAGE_LINES ? first + PAGE_LINES : count;
    outcome_say(outcome, SAY_LIST_RANGE(name, first + 1, end, count));
    return (ListPart){first, end, count};
}

/* Packs */

static Message say_item(const MenuItem *item, size_t row)
{
    const Phrase kind = item->fault ? SAY_LINE_FAULT
                        : item->kind == ITEM_FOLDER || item->kind == ITEM_ENDLESS_LIST
                            ? SAY_LINE_FOLDER
                        : item->kind == ITEM_RUN ? SAY_LINE_RUN
                                                 : SAY_NOTHING;
    return SAY_PACK_LINE(
        row + 1, *item->name ? item->name : item->title,
        message_if(*item->name && item->title, SAY_TITLED(item->title)), kind,
        message_if(item->count > 0 && !item->fault, SAY_LINE_TALLY(item->solved, item->count)));
}

static void list_packs(Menu *menu, const Library *library, size_t first, Outcome *outcome)
{
    const bool searched = library->place.search.length > 0;
    const char *name = searched ? words_plain(SAY_MATCHES_HEADING) : menu_folder_name(menu);
    if (menu_rows(menu) == 0) {
        outcome_say(outcome, searched ? SAY_NO_MATCH : SAY_EMPTY_FOLDER);
        menu_go_to_top(menu);
        return;
    }
    menu_tally(menu, INFINITY);
    const ListPart part =
        begin_list(name ? name : words_plain(SAY_PACKS_HEADING), first, menu_rows(menu), outcome);
    for (size_t row = part.first; row < part.end; row++)
        outcome_say(outcome, say_item(menu_item(menu, row), row));
    if (part.end < part.count)
        outcome_say(outcome, SAY_MORE_PACKS(part.end + 1));
    if (menu_unlisted(menu) > 0)
        outcome_say(outcome, SAY_MORE_MATCHES(menu_unlisted(menu)));
    outcome_say(outcome, SAY_HOW_TO_OPEN(name ? SAY_OR_GO_UP : SAY_OR_SEARCH));
}

/* Lists again what was last listed, so that its numbers mean the same. */
static void recall_list(Menu *menu)
{
    menu_list(menu);
    menu_continue(menu, INFINITY);
}

static bool read_row(const Menu *menu, const char *text, size_t *row, Outcome *outcome)
{
    const bool found = read_index(text, menu_rows(menu), row);
    if (!found)
        outcome_say(outcome, SAY_NOT_IN_LIST(menu_rows(menu)));
    return found;
}

/* A name is looked for in the last list, and then at the top. */
static bool find_row(Menu *menu, Library *library, const char *name, size_t *row, Outcome *outcome)
{
    if ((*row = menu_find(menu, name)) < menu_rows(menu))
        return true;
    MenuPlace last = library->place;
    library->place = (MenuPlace){0};
    menu_list(menu);
    const bool found = (*row = menu_find(menu, name)) < menu_rows(menu);
    if (found) {
        pack_free(&last.folder);
        text_free(&last.search);
    } else {
        library->place = last;
        outcome_say(outcome, SAY_NO_SUCH_PACK(name));
    }
    return found;
}

static Choice open_row(Menu *menu, Library *library, size_t row, Outcome *outcome)
{
    const MenuItemKind kind = menu_item(menu, row)->kind;
    const size_t said = outcome->said.count;
    outcome->choice = CHOICE_NONE;
    Shelf *shelf = menu_open(menu, row, outcome);
    if (shelf) {
        library_choose(library, shelf, shelf->index);
        outcome_say(outcome, SAY_PACK_OPENED(shelf->name));
        return CHOICE_LEVEL;
    }
    if ((kind == ITEM_FOLDER || kind == ITEM_ENDLESS_LIST) && outcome->said.count == said)
        list_packs(menu, library, 0, outcome);
    return outcome->choice;
}

static Choice use_menu(Library *library, const char *word, const char *rest, Outcome *outcome)
{
    Menu *menu = menu_new(library);
    Choice choice = CHOICE_NONE;
    size_t row;
    if (strcmp(word, "recent") == 0) {
        menu_go_to_recent(menu);
        list_packs(menu, library, 0, outcome);
    } else if (!*rest) {
        list_packs(menu, library, menu_go_to_top(menu), outcome);
    } else if (strcmp(word, "search") == 0) {
        menu_search(menu, rest);
        menu_continue(menu, INFINITY);
        list_packs(menu, library, 0, outcome);
    } else if (strcmp(word, "packs") == 0) {
        recall_list(menu);
        if (read_row(menu, rest, &row, outcome))
            list_packs(menu, library, row, outcome);
    } else {
        recall_list(menu);
        if (is_number(rest) ? read_row(menu, rest, &row, outcome)
                            : find_row(menu, library, rest, &row, outcome))
            choice = open_row(menu, library, row, outcome);
    }
    menu_free(menu);
    return choice;
}

/* Levels */

static void say_level(Catalogue *catalogue, const Shelf *shelf, size_t level, Outcome *outcome)
{
    const LevelResults results = catalogue_results(catalogue, level);
    const char *title = catalogue_title(shelf->collection, level);
    outcome_say(outcome,
                SAY_LEVEL_LINE(level + 1, title, *title && results.playable ? ", " : "",
                               catalogue_size_words(&results),
                               message_if(results.grade != GRADE_UNTOUCHED,
                                          SAY_LINE_GRADE(catalogue_grade_words(results.grade)))));
    if (results.best.moves > 0)
        outcome_say(outcome, message_continuing(catalogue_best_words(&results)));
}

static void list_levels(Library *library, const Shelf *shelf, size_t first, Outcome *outcome)
{
    Catalogue *catalogue = catalogue_new(shelf->collection, library->progress);
    const ListPart part = begin_list(shelf->name, first, catalogue_rows(catalogue), outcome);
    for (size_t level = part.first; level < part.end; level++)
        say_level(catalogue, shelf, level, outcome);
    if (part.end < part.count)
        outcome_say(outcome, SAY_MORE_LEVELS(part.end + 1));
    outcome_say(outcome, SAY_HOW_TO_PLAY);
    catalogue_free(catalogue);
}

/* With no number, the list starts at the level being played. */
static Choice use_levels(Library *library, bool plays, const char *rest, Outcome *outcome)
{
    Shelf *shelf = library_current(library);
    const size_t count = collection_count(shelf->collection);
    size_t level = shelf->index < count && count > PAGE_LINES ? shelf->index : 0;
    if (count == 0) {
        outcome_say(outcome, SAY_NO_LEVELS_YET);
    } else if (*rest && !read_index(rest, count, &level)) {
        outcome_say(outcome, SAY_NO_SUCH_LEVEL(shelf->name, count));
    } else if (plays && *rest) {
        library_choose(library, shelf, level);
        return CHOICE_LEVEL;
    } else {
        list_levels(library, shelf, level, outcome);
    }
    return CHOICE_NONE;
}

void choosing_follow(Application *application, Choice choice, Outcome *outcome)
{
    if (choice == CHOICE_BROWSE_LEVELS)
        use_levels(&application->library, false, "", outcome);
    else if (choice == CHOICE_BROWSE_PACKS)
        use_menu(&application->library, "packs", "", outcome);
    else
        application_choose(application, choice, outcome);
}

void choosing_obey(Application *application, const char *word, const char *rest, Outcome *outcome)
{
    Library *library = &application->library;
    Text clean = {0};
    unicode_add_clean(&clean, rest, strnlen(rest, MOST_TYPED));
    Choice choice = CHOICE_NONE;
    if (run_kind_find(word))
        choice = library_choose_run(library, run_kind_find(word));
    else if (strcmp(word, "level") == 0 || strcmp(word, "levels") == 0)
        choice = use_levels(library, strcmp(word, "level") == 0, text_string(&clean), outcome);
    else if (strcmp(word, "search") == 0 && clean.length == 0)
        outcome_say(outcome, SAY_HOW_TO_SEARCH);
    else
        choice = use_menu(library, word, text_string(&clean), outcome);
    text_free(&clean);
    outcome->choice = choice;
}
