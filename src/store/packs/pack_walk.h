/* Going through some packs and all that is in their folders, one at a time. */
#ifndef STORE_PACKS_PACK_WALK_H
#define STORE_PACKS_PACK_WALK_H

#include "store/packs/pack_cache.h"

/* Zeroed, it has ended. To start one, set `queue`, which it takes over. */
typedef struct {
    Packs queue;
    size_t next;
    uint64_t *folders; /* the stamps of those that it has been in, since a link may lead back */
    size_t folder_count, folder_capacity;
} PackWalk;

/* The next pack or folder, good until the next call; or NULL at the end. One that is in a folder is
 * named with it, as "maps/1". */
const Pack *pack_walk_next(PackWalk *walk, PackCache *cache);

static inline bool pack_walk_ended(const PackWalk *walk)
{
    return walk->next == walk->queue.count;
}

void pack_walk_free(PackWalk *walk);

#endif
