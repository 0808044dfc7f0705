/* What a list of packs needs to know of each, without reading them all every time.
 *
 * Answers are kept in $XDG_CACHE_HOME/cratecrawl, a small file each, with a stamp of the pack that
 * they came from. A file that is stale, damaged, missing or unwritable only costs time. */
#ifndef STORE_PACKS_PACK_CACHE_H
#define STORE_PACKS_PACK_CACHE_H

#include "store/packs/packs.h"
#include "store/records/board_keys.h"

/* It holds the archive that was last read, so free it when the list closes. */
typedef struct PackCache PackCache;

/* Unless `uses_files` is set, it reads the packs every time. */
PackCache *pack_cache_new(bool uses_files, const Encoding *encoding);

void pack_cache_free(PackCache *cache);

/* The functions below append the reason to `error` when they fail. */

/* Lists a folder, whether it is on disk or in an archive, into an empty list. */
bool pack_cache_list(PackCache *cache, const Pack *folder, Packs *packs, Text *error);

typedef struct {
    char *title, *author; /* "" if it has none */
    char *first_rows;     /* the board of its first level */
    BoardKey *keys;       /* one for each level */
    size_t count;
} PackSummary;

bool pack_cache_summary(PackCache *cache, const Pack *pack, PackSummary *summary, Text *error);
void pack_summary_free(PackSummary *summary);

/* Appends the pack's titles: a line of "TITLE<tab>AUTHOR" for the pack itself, and then one for
 * each level. A level's author is left empty where it is the pack's. */
bool pack_cache_titles(PackCache *cache, const Pack *pack, Text *lines, Text *error);

/* Appends the same lines as pack_cache_titles(), for levels that are already loaded. */
void pack_titles_of(const Collection *collection, Text *lines);

#endif
