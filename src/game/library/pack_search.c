/* Searching across packs. */
#include "game/library/pack_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

PackSearch pack_search_new(const char *words, MenuItems top)
{
    return (PackSearch){.query = query_new(words), .top = top};
}

void pack_search_free(PackSearch *search)
{
    query_free(&search->query);
    menu_items_free(&search->top);
    pack_walk_free(&search->walk);
    *search = (PackSearch){0};
}

bool pack_search_finished(const PackSearch *search)
{
    return search->next == search->top.count && pack_walk_ended(&search->walk);
}

/* `line` is the level's own among those of pack_cache_titles(). */
static void add_level(MenuItems *found, const MenuItem *pack, size_t level, const char *line)
{
    char *title = memory_copy_bytes(line, strcspn(line, "\t"));
    MenuItem *item = menu_items_insert(found, found->count, ITEM_LEVEL, title, &pack->pack);
    free(title);
    item->shelf = pack->shelf;
    item->level = level;
    Text place = {0};
    words_add(&place, SAY_LEVEL_OF_PACK(pack->name, level + 1), NULL);
    item->title = text_release(&place);
}

/* A level matches if each word is in its own line or in the pack's. Returns whether the pack
 * matches by itself. */
static bool search_titles(PackSearch *search, const MenuItem *item, char *titles, MenuItems *found)
{
    Text heading = {0}, folded = {0};
    query_fold(&heading, item->name);
    text_add_char(&heading, '\t');
    query_fold(&heading, scan_cut(&titles, '\n'));
    const bool whole = query_matches(&search->query, heading.bytes, "");
    for (size_t level = 0; !whole && *titles; level++) {
        const char *line = scan_cut(&titles, '\n');
        text_cut(&folded, 0);
        query_fold(&folded, line);
        if (query_matches(&search->query, text_string(&folded), heading.bytes) &&
            search->levels_found++ < SEARCH_MOST_LEVELS)
            add_level(found, item, level, line);
    }
    text_free(&heading);
    text_free(&folded);
    return whole;
}

/* It borrows its strings. */
static MenuItem next_item(PackSearch *search, PackCache *cache)
{
    if (search->next < search->top.count)
        return search->top.items[search->next++];
    const Pack *pack = pack_walk_next(&search->walk, cache);
    return (MenuItem){pack->folder ? ITEM_FOLDER : ITEM_PACK, pack->name, .pack = *pack};
}

void pack_search_step(PackSearch *search, PackCache *cache, MenuItems *found)
{
    const bool at_top = search->next < search->top.count;
    const MenuItem item = next_item(search, cache);
    if (at_top && item.kind == ITEM_FOLDER) {
        packs_add(&search->walk.queue, pack_copy(&item.pack));
        return;
    }
    Text titles = {0}, unheard = {0};
    if (item.kind == ITEM_PACK && !item.shelf)
        pack_cache_titles(cache, &item.pack, &titles, &unheard);
    else if (item.shelf && item.shelf->collection && !shelf_is_all_built_in(item.shelf))
        pack_titles_of(item.shelf->collection, &titles);
    if (titles.length == 0)
        text_add_char(&titles, '\n');
    if (search_titles(search, &item, titles.bytes, found))
        menu_items_insert(found, search->packs_found++, item.kind, item.name, &item.pack)->shelf =
            item.shelf;
    text_free(&titles);
    text_free(&unheard);
}
