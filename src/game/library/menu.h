/* The list of packs, as both front ends show it: the runs, the endless supplies, packs and folders.
 *
 * It lists one folder at a time, and reads only the packs that are asked about, so the size of the
 * library hardly matters. Which folder that is, and any search, are kept in Library.place. */
#ifndef GAME_LIBRARY_MENU_H
#define GAME_LIBRARY_MENU_H

#include "game/library/menu_item.h"

typedef struct Menu Menu;

/* It has no rows until it is told which place to list. */
Menu *menu_new(Library *library);

void menu_free(Menu *menu);

/* Lists the library's place. */
void menu_list(Menu *menu);

/* Lists it again, and from now on arranges its packs and folders, unless they are a search's. That
 * may mean reading them all. */
void menu_arrange(Menu *menu, Arrangement arrangement);

/* Works on the folders' totals for about this long. Returns whether there is more to do. */
bool menu_tally(Menu *menu, double seconds);

size_t menu_rows(const Menu *menu);

/* A row, with its title, size and progress. It is good until the list changes. */
const MenuItem *menu_item(Menu *menu, size_t row);

/* The same with what a preview needs besides, which may mean reading a whole pack. */
const MenuItem *menu_item_in_full(Menu *menu, size_t row);

/* Appends the names in a row that is a folder, a line each. */
void menu_add_contents(Menu *menu, size_t row, Text *lines);

/* The row's path, or NULL if it has none or the policy hides it. */
const char *menu_path(const Menu *menu, size_t row);

/* The name of the folder that is listed, or NULL at the top. */
const char *menu_folder_name(const Menu *menu);

/* The row with this name, or with it in another case; or menu_rows() if there is none. */
size_t menu_find(const Menu *menu, const char *name);

/* Each of these lists another place, ends any search, and returns the row to select. */

size_t menu_go_to_top(Menu *menu);

size_t menu_go_to_recent(Menu *menu);

/* To the folder around this one. */
size_t menu_go_up(Menu *menu);

/* To where a shelf is listed. */
size_t menu_go_to_shelf(Menu *menu, const Shelf *shelf);

/* Opens a row. A folder is then what is listed. A run, an endless supply or a level sets the
 * outcome's choice. A pack's shelf is returned, loaded; for all else the result is NULL. If it
 * cannot be opened, the outcome says why. */
Shelf *menu_open(Menu *menu, size_t row, Outcome *outcome);

/* Starts to list what matches these words, in any folder. With "", lists the folder again. */
void menu_search(Menu *menu, const char *words);

/* Goes on with the search for about this long. */
void menu_continue(Menu *menu, double seconds);

bool menu_searching(const Menu *menu);

/* How many levels have matched beyond those that are listed. */
size_t menu_unlisted(const Menu *menu);

#endif
