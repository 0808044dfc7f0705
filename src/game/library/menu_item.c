/* Finding out what a row of the list of packs should show. */
#include "game/library/menu_item.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/library/catalogue.h"

MenuItem *menu_items_insert(MenuItems *items, size_t at, MenuItemKind kind, const char *name,
                            const Pack *pack)
{
    items->items = memory_grow(items->items, &items->capacity, items->count + 1, sizeof(MenuItem));
    MenuItem *item = &items->items[at];
    memmove(item + 1, item, (items->count++ - at) * sizeof *item);
    *item = (MenuItem){.kind = kind, .name = memory_copy_string(name)};
    if (pack)
        item->pack = pack_copy(pack);
    return item;
}

static void free_item(MenuItem *item)
{
    pack_free(&item->pack);
    pack_walk_free(&item->walk);
    free(item->name);
    free(item->title);
    free(item->author);
    free(item->rows);
    free(item->fault);
}

void menu_items_free(MenuItems *items)
{
    for (size_t i = 0; i < items->count; i++)
        free_item(&items->items[i]);
    free(items->items);
    *items = (MenuItems){0};
}

static const char *skip_punctuation(const char *text)
{
    while (*text == ' ' || ispunct((unsigned char)*text))
        text++;
    return text;
}

/* Whether a title differs from a name only as "First Steps" does from "first-steps". */
static bool repeats_name(const char *title, const char *name)
{
    for (;; title++, name++) {
        title = skip_punctuation(title);
        name = skip_punctuation(name);
        if (!*title || tolower((unsigned char)*title) != tolower((unsigned char)*name))
            return !*title && !*name;
    }
}

static void set_heading(MenuItem *item, const char *title, const char *author)
{
    if (*title && !repeats_name(title, item->name))
        item->title = memory_copy_string(title);
    if (*author)
        item->author = memory_copy_string(author);
}

Shelf *menu_item_load(MenuItem *item, Library *library)
{
    Shelf *shelf = item->shelf ? item->shelf : library_pack_shelf(library, &item->pack);
    Text error = {0};
    if (library_load(library, shelf, &error))
        return shelf;
    free(item->fault);
    item->fault = text_release(&error);
    return NULL;
}

static void describe_shelf(MenuItem *item, Library *library)
{
    const Shelf *shelf = menu_item_load(item, library);
    if (!shelf)
        return;
    const Heading heading = collection_heading(shelf->collection);
    if (shelf->sources.count <= 1)
        set_heading(item, heading.title, heading.author);
    item->rows = memory_copy_string(collection_entry(shelf->collection, shelf->index).rows);
    item->count = collection_count(shelf->collection);
    item->solved = catalogue_solved(shelf->collection, library->progress);
}

static size_t count_solved(const PackSummary *summary, Progress *progress)
{
    size_t solved = 0;
    for (size_t i = 0; i < summary->count; i++)
        solved += progress_mark_by_key(progress, summary->keys[i]) >= MARK_SOLVED_AIDED;
    return solved;
}

static void describe_pack(MenuItem *item, Library *library, PackCache *cache)
{
    PackSummary summary;
    Text error = {0};
    if (!pack_cache_summary(cache, &item->pack, &summary, &error)) {
        library_hide_path(library, &item->pack, &error);
        item->fault = text_release(&error);
        return;
    }
    set_heading(item, summary.title, summary.author);
    item->rows = memory_copy_string(summary.first_rows);
    item->count = summary.count;
    item->solved = count_solved(&summary, library->progress);
    pack_summary_free(&summary);
}

void menu_item_describe(MenuItem *item, Library *library, PackCache *cache)
{
    if (item->described || item->kind != ITEM_PACK)
        return;
    item->described = true;
    if (item->shelf)
        describe_shelf(item, library);
    else
        describe_pack(item, library, cache);
}

bool menu_item_tally(MenuItem *item, Library *library, PackCache *cache)
{
    if (item->kind != ITEM_FOLDER || item->tallied)
        return false;
    if (item->walk.queue.count == 0)
        packs_add(&item->walk.queue, pack_copy(&item->pack));
    const Pack *pack = pack_walk_next(&item->walk, cache);
    PackSummary summary;
    Text unheard = {0};
    if (!pack) {
        item->tallied = true;
        item->count = item->count_so_far;
        item->solved = item->solved_so_far;
        pack_walk_free(&item->walk);
    } else if (!pack->folder && pack_cache_summary(cache, pack, &summary, &unheard)) {
        item->count_so_far += summary.count;
        item->solved_so_far += count_solved(&summary, library->progress);
        pack_summary_free(&summary);
    }
    text_free(&unheard);
    return true;
}

const char *menu_item_blurb(const MenuItem *item)
{
    static const Phrase styles[STYLES] = {[STYLE_ROOM] = SAY_ABOUT_ROOMS,
                                          [STYLE_WAREHOUSE] = SAY_ABOUT_WAREHOUSES,
                                          [STYLE_PATTERN] = SAY_ABOUT_PATTERNS};
    switch (item->kind) {
    case ITEM_RUN:
        return item->daily ? words_plain(SAY_DAILY_ABOUT) : item->run_kind->about;
    case ITEM_ENDLESS_LIST:
        return words_plain(SAY_ABOUT_ENDLESS);
    case ITEM_ENDLESS:
        return words_plain(styles[item->shelf->style]);
    case ITEM_WHOLE_FOLDER:
        return words_plain(SAY_ABOUT_WHOLE_FOLDER);
    default:
        return "";
    }
}
