/* What the list of packs holds in each place. */
#include "game/library/menu.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/library/last_played.h"
#include "game/library/pack_search.h"

struct Menu {
    Library *library;
    PackCache *cache;
    MenuItems list;
    PackSearch search;
    Arrangement arrangement;
};

static MenuItem *add(MenuItems *list, MenuItemKind kind, const char *name, const Pack *pack)
{
    return menu_items_insert(list, list->count, kind, name, pack);
}

static void add_packs(MenuItems *list, const Packs *packs)
{
    for (size_t i = 0; i < packs->count; i++) {
        const Pack *pack = &packs->items[i];
        add(list, pack->folder ? ITEM_FOLDER : ITEM_PACK, pack->name, pack);
    }
}

/* Whether the shelf can be reached through the built-in packs and the levels folders. */
static bool is_installed(const Shelf *shelf, const Packs *top)
{
    if (shelf->sources.count != 1)
        return false;
    Pack parent = pack_parent(shelf->sources.items);
    bool installed = parent.path != NULL;
    pack_free(&parent);
    for (size_t i = 0; i < top->count; i++)
        installed |= pack_same(&top->items[i], shelf->sources.items);
    return installed;
}

/* A kind that has a daily of its own gets a row for that too. */
static void add_runs(MenuItems *list, bool classic)
{
    for (size_t i = 0; i < RUN_KINDS; i++) {
        const RunKind *kind = run_kinds[i];
        if (kind->classic != classic)
            continue;
        add(list, ITEM_RUN, kind->label, NULL)->run_kind = kind;
        if (kind->daily_key) {
            MenuItem *item = add(list, ITEM_RUN, words_plain(SAY_DAILY_LABEL), NULL);
            item->run_kind = kind;
            item->daily = true;
        }
    }
}

/* The roguelike and the endless supplies come first, so that no number of packs can bury them. */
static MenuItems list_top(Library *library)
{
    MenuItems list = {0};
    add_runs(&list, false);
    add(&list, ITEM_ENDLESS_LIST, words_plain(SAY_ENDLESS_LIST_NAME), NULL);
    Packs packs = packs_find();
    Shelf *built_in = library_built_in_shelf(library);
    for (size_t i = 0; i < library->count; i++) {
        Shelf *shelf = library->shelves[i];
        if (shelf->listed && shelf != built_in && !is_installed(shelf, &packs))
            add(&list, ITEM_PACK, shelf->name, NULL)->shelf = shelf;
    }
    add(&list, ITEM_PACK, built_in->name, NULL)->shelf = built_in;
    add_packs(&list, &packs);
    packs_free(&packs);
    add_runs(&list, true);
    return list;
}

static void list_endless(Menu *menu)
{
    for (int i = 0; i < STYLES * DIFFICULTIES; i++) {
        Shelf *shelf = library_endless_shelf(menu->library, (LevelStyle)(i / DIFFICULTIES),
                                             (Difficulty)(i % DIFFICULTIES));
        add(&menu->list, ITEM_ENDLESS, shelf->name, NULL)->shelf = shelf;
    }
}

static void list_recent(Menu *menu)
{
    Names lines = {0};
    last_played_list(menu->library->store, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        Shelf *shelf = library_recall(menu->library, lines.items[i]);
        add(&menu->list, shelf->kind == SHELF_ENDLESS ? ITEM_ENDLESS : ITEM_PACK, shelf->name, NULL)
            ->shelf = shelf;
    }
    names_free(&lines);
}

/* Some collections have a file for each level, so a folder can also be played as a whole. */
static void list_folder(Menu *menu, const Pack *folder)
{
    Packs packs = {0};
    Text unheard = {0};
    pack_cache_list(menu->cache, folder, &packs, &unheard);
    size_t files = 0;
    for (size_t i = 0; i < packs.count; i++)
        files += !packs.items[i].folder;
    if (files > 1)
        add(&menu->list, ITEM_WHOLE_FOLDER, words_plain(SAY_WHOLE_FOLDER_NAME), folder);
    add_packs(&menu->list, &packs);
    packs_free(&packs);
    text_free(&unheard);
}

/* With no cache on disk, every visit to the list would read every pack. */
bool menu_tally(Menu *menu, double seconds)
{
    const double deadline = clock_seconds() + seconds;
    for (size_t row = 0; row < menu->list.count && !menu->library->policy->refuse_write; row++)
        while (menu_item_tally(&menu->list.items[row], menu->library, menu->cache))
            if (clock_seconds() >= deadline)
                return true;
    return false;
}

/* The rows above the packs and folders stay as they are. */
static void arrange(Menu *menu)
{
    MenuItems *list = &menu->list;
    size_t first = 0;
    while (first < list->count && list->items[first].kind != ITEM_PACK &&
           list->items[first].kind != ITEM_FOLDER)
        first++;
    menu_tally(menu, INFINITY);
    ListKey *keys = memory_new(list->count, sizeof *keys);
    for (size_t row = first; row < list->count; row++) {
        const MenuItem *item = menu_item(menu, row);
        keys[row] = (ListKey){row, item->title ? item->title : item->name, item->count,
                              item->count > 0 ? (double)item->solved / (double)item->count : 0};
    }
    const size_t count =
        first + arrangement_apply(menu->arrangement, keys + first, list->count - first);
    MenuItems arranged = {memory_new(count, sizeof(MenuItem)), count, count};
    for (size_t row = 0; row < count; row++) {
        MenuItem *item = &list->items[row < first ? row : keys[row].index];
        arranged.items[row] = *item;
        *item = (MenuItem){0};
    }
    menu_items_free(list);
    *list = arranged;
    free(keys);
}

void menu_arrange(Menu *menu, Arrangement arrangement)
{
    menu->arrangement = arrangement;
    menu_list(menu);
}

void menu_list(Menu *menu)
{
    const MenuPlace *place = &menu->library->place;
    menu_items_free(&menu->list);
    pack_search_free(&menu->search);
    if (place->search.length > 0)
        menu->search = pack_search_new(place->search.bytes, list_top(menu->library));
    else if (place->endless)
        list_endless(menu);
    else if (place->recent)
        list_recent(menu);
    else if (place->folder.path)
        list_folder(menu, &place->folder);
    else
        menu->list = list_top(menu->library);
    if (!arrangement_is_plain(menu->arrangement) && !place->recent)
        arrange(menu);
}

Menu *menu_new(Library *library)
{
    Menu *menu = memory_new(1, sizeof *menu);
    menu->library = library;
    /* Where writes are rationed, none of the ration goes on a cache. */
    menu->cache = pack_cache_new(!library->policy->refuse_write, &library->encoding);
    return menu;
}

void menu_free(Menu *menu)
{
    if (!menu)
        return;
    menu_items_free(&menu->list);
    pack_search_free(&menu->search);
    pack_cache_free(menu->cache);
    free(menu);
}

/* Rows */

size_t menu_rows(const Menu *menu)
{
    return menu->list.count;
}

const MenuItem *menu_item(Menu *menu, size_t row)
{
    menu_item_describe(&menu->list.items[row], menu->library, menu->cache);
    return &menu->list.items[row];
}

const MenuItem *menu_item_in_full(Menu *menu, size_t row)
{
    MenuItem *item = &menu->list.items[row];
    if (item->kind != ITEM_LEVEL || item->described)
        return menu_item(menu, row);
    item->described = true;
    const Shelf *shelf = menu_item_load(item, menu->library);
    if (shelf && item->level < collection_count(shelf->collection)) {
        const Entry entry = collection_entry(shelf->collection, item->level);
        item->rows = memory_copy_string(entry.rows);
        item->author = memory_copy_string(entry.author);
    }
    return item;
}

/* False, with the item's fault set, if the folder cannot be read. */
static bool read_contents(Menu *menu, MenuItem *item, Packs *packs)
{
    Text error = {0};
    if (pack_cache_list(menu->cache, &item->pack, packs, &error))
        return true;
    library_hide_path(menu->library, &item->pack, &error);
    free(item->fault);
    item->fault = text_release(&error);
    return false;
}

void menu_add_contents(Menu *menu, size_t row, Text *lines)
{
    MenuItem *item = &menu->list.items[row];
    Packs packs = {0};
    if (!item->fault)
        read_contents(menu, item, &packs);
    for (size_t i = 0; i < packs.count; i++)
        text_format(lines, "%s%s\n", packs.items[i].name, packs.items[i].folder ? "/" : "");
    packs_free(&packs);
}

const char *menu_path(const Menu *menu, size_t row)
{
    return menu->library->policy->hides_paths ? NULL : menu->list.items[row].pack.path;
}

const char *menu_folder_name(const Menu *menu)
{
    const MenuPlace *place = &menu->library->place;
    return place->endless  ? words_plain(SAY_ENDLESS_LIST_NAME)
           : place->recent ? words_plain(SAY_RECENT_LIST_NAME)
                           : place->folder.name;
}

size_t menu_find(const Menu *menu, const char *name)
{
    size_t found = menu->list.count;
    for (size_t row = menu->list.count; row > 0; row--) {
        const char *own = menu->list.items[row - 1].name;
        if (strcmp(own, name) == 0)
            return row - 1;
        if (strcasecmp(own, name) == 0)
            found = row - 1;
    }
    return found;
}

/* Places */

/* Takes over the place. */
static void go_to(Menu *menu, MenuPlace place)
{
    pack_free(&menu->library->place.folder);
    text_free(&menu->library->place.search);
    menu->library->place = place;
    menu_list(menu);
}

/* The row of a shelf or of a pack, either of which may be NULL; or 0. */
static size_t row_of(const Menu *menu, const Shelf *shelf, const Pack *pack)
{
    for (size_t row = 0; row < menu->list.count; row++) {
        const MenuItem *item = &menu->list.items[row];
        if (item->shelf ? item->shelf == shelf : pack && pack_same(&item->pack, pack))
            return row;
    }
    return 0;
}

size_t menu_go_to_top(Menu *menu)
{
    go_to(menu, (MenuPlace){0});
    return 0;
}

/* The latest is most likely the one being played, so the one before it is selected. */
size_t menu_go_to_recent(Menu *menu)
{
    go_to(menu, (MenuPlace){.recent = true});
    return menu->list.count > 1;
}

size_t menu_go_up(Menu *menu)
{
    const bool endless = menu->library->place.endless;
    Pack left = pack_copy(&menu->library->place.folder);
    go_to(menu, (MenuPlace){.folder = pack_parent(&left)});
    const size_t row =
        endless ? menu_find(menu, words_plain(SAY_ENDLESS_LIST_NAME)) : row_of(menu, NULL, &left);
    pack_free(&left);
    return row;
}

size_t menu_go_to_shelf(Menu *menu, const Shelf *shelf)
{
    const Pack *pack = shelf->sources.count == 1 ? shelf->sources.items : NULL;
    go_to(menu, (MenuPlace){shelf->kind == SHELF_ENDLESS,
                            .folder = pack ? pack_parent(pack) : (Pack){0}});
    return row_of(menu, shelf, pack);
}

static void enter_folder(Menu *menu, MenuItem *item, Outcome *outcome)
{
    Packs packs = {0};
    if (read_contents(menu, item, &packs))
        go_to(menu, (MenuPlace){.folder = pack_copy(&item->pack)});
    else
        outcome_say(outcome, SAY_CANNOT_OPEN(item->fault));
    packs_free(&packs);
}

static Shelf *open_levels(Menu *menu, MenuItem *item, Outcome *outcome)
{
    Shelf *shelf = menu_item_load(item, menu->library);
    if (!shelf)
        outcome_say(outcome, SAY_CANNOT_OPEN(item->fault));
    if (!shelf || (item->kind != ITEM_LEVEL && item->kind != ITEM_ENDLESS))
        return shelf;
    const bool named =
        item->kind == ITEM_LEVEL && item->level < collection_count(shelf->collection);
    library_choose(menu->library, shelf, named ? item->level : shelf->index);
    outcome->choice = CHOICE_LEVEL;
    return NULL;
}

Shelf *menu_open(Menu *menu, size_t row, Outcome *outcome)
{
    MenuItem *item = &menu->list.items[row];
    if (item->kind == ITEM_RUN)
        outcome->choice = (item->daily ? library_choose_daily : library_choose_run)(menu->library,
                                                                                    item->run_kind);
    else if (item->kind == ITEM_ENDLESS_LIST)
        go_to(menu, (MenuPlace){.endless = true});
    else if (item->kind == ITEM_FOLDER)
        enter_folder(menu, item, outcome);
    else
        return open_levels(menu, item, outcome);
    return NULL;
}

/* Searching */

void menu_search(Menu *menu, const char *words)
{
    Text *search = &menu->library->place.search;
    text_cut(search, 0);
    text_add(search, words + strspn(words, " "));
    menu_list(menu);
}

void menu_continue(Menu *menu, double seconds)
{
    const double deadline = clock_seconds() + seconds;
    while (menu_searching(menu) && clock_seconds() < deadline)
        pack_search_step(&menu->search, menu->cache, &menu->list);
}

bool menu_searching(const Menu *menu)
{
    return !pack_search_finished(&menu->search);
}

size_t menu_unlisted(const Menu *menu)
{
    const size_t found = menu->search.levels_found;
    return found > SEARCH_MOST_LEVELS ? found - SEARCH_MOST_LEVELS : 0;
}
