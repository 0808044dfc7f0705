/* One row of the list of packs. */
#ifndef GAME_LIBRARY_MENU_ITEM_H
#define GAME_LIBRARY_MENU_ITEM_H

#include "game/library/library.h"
#include "store/packs/pack_walk.h"

typedef enum {
    ITEM_RUN,
    ITEM_ENDLESS_LIST, /* leads to the endless supplies */
    ITEM_ENDLESS,      /* one of them */
    ITEM_FOLDER,
    ITEM_WHOLE_FOLDER, /* the files of a folder, played as one pack */
    ITEM_PACK,
    ITEM_LEVEL, /* found by a search */
} MenuItemKind;

typedef struct {
    MenuItemKind kind;
    char *name;
    Shelf *shelf; /* that it stands for; or NULL, and then `pack` says what it is */
    Pack pack;
    size_t level;            /* the index of an ITEM_LEVEL */
    const RunKind *run_kind; /* of an ITEM_RUN */
    bool daily;              /* it is today's run of that kind */

    /* menu_item_describe() sets these. A string is NULL where there is nothing to say. */
    bool described;
    char *title; /* a pack's own, if it says more than its name; or the pack that a level is in */
    char *author;
    char *rows;           /* a board to show */
    char *fault;          /* why it cannot be opened */
    size_t count, solved; /* for a folder, menu_item_tally() sets these */

    PackWalk walk;
    bool tallied;
    size_t count_so_far, solved_so_far;
} MenuItem;

typedef struct {
    MenuItem *items;
    size_t count, capacity;
} MenuItems;

/* Adds an item with copies of the name and of the pack, which may be NULL. The result is good until
 * the list next grows. */
MenuItem *menu_items_insert(MenuItems *items, size_t at, MenuItemKind kind, const char *name,
                            const Pack *pack);

void menu_items_free(MenuItems *items);

/* Finds out a pack's title, size and progress. Other kinds of item have none. */
void menu_item_describe(MenuItem *item, Library *library, PackCache *cache);

/* Adds one more of a folder's packs to its totals. False once there is nothing left to do. */
bool menu_item_tally(MenuItem *item, Library *library, PackCache *cache);

/* The shelf of an item that has levels, loaded; or NULL, with the item's fault set. */
Shelf *menu_item_load(MenuItem *item, Library *library);

/* What to say of an item that has no board to show, or "". */
const char *menu_item_blurb(const MenuItem *item);

#endif
