/* A search through every pack, in whatever folder or archive: the names, titles and authors of the
 * packs, and the titles and authors of their levels. It goes a pack at a time, so that keys can be
 * taken in between, and it holds none of them in memory. */
#ifndef GAME_LIBRARY_PACK_SEARCH_H
#define GAME_LIBRARY_PACK_SEARCH_H

#include "game/library/menu_item.h"
#include "game/library/query.h"
#include "store/packs/pack_walk.h"

enum { SEARCH_MOST_LEVELS = 500 };

/* Zeroed, it is finished. */
typedef struct {
    Query query;
    MenuItems top; /* what is to be looked at */
    size_t next;
    PackWalk walk; /* through the folders among those, once the rest have been */
    size_t packs_found;
    size_t levels_found; /* only SEARCH_MOST_LEVELS of them are listed */
} PackSearch;

/* Takes over the items, which are those at the top of the list of packs. */
PackSearch pack_search_new(const char *words, MenuItems top);

void pack_search_free(PackSearch *search);

bool pack_search_finished(const PackSearch *search);

/* Looks at one more item, and adds what matches to `found`, where packs come before levels. The
 * levels of a pack that matches are not listed besides. */
void pack_search_step(PackSearch *search, PackCache *cache, MenuItems *found);

#endif
