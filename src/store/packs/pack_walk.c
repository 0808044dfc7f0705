/* A walk over packs, breadth first. */
#include "store/packs/pack_walk.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "store/disk/disk.h"

static bool first_visit(PackWalk *walk, const Pack *folder)
{
    if (folder->archive_length > 0)
        return true;
    const uint64_t stamp = disk_stamp(folder->path);
    for (size_t i = 0; i < walk->folder_count; i++)
        if (walk->folders[i] == stamp)
            return false;
    walk->folders =
        memory_grow(walk->folders, &walk->folder_capacity, walk->folder_count + 1, sizeof stamp);
    walk->folders[walk->folder_count++] = stamp;
    return true;
}

const Pack *pack_walk_next(PackWalk *walk, PackCache *cache)
{
    if (pack_walk_ended(walk))
        return NULL;
    const size_t index = walk->next++;
    const Pack pack = walk->queue.items[index];
    Packs contents = {0};
    Text unheard = {0};
    if (pack.folder && first_visit(walk, &pack))
        pack_cache_list(cache, &pack, &contents, &unheard);
    for (size_t i = 0; i < contents.count; i++) {
        Pack inner = pack_copy(&contents.items[i]);
        free(inner.name);
        inner.name = path_join(pack.name, contents.items[i].name);
        packs_add(&walk->queue, inner);
    }
    packs_free(&contents);
    text_free(&unheard);
    return &walk->queue.items[index];
}

void pack_walk_free(PackWalk *walk)
{
    packs_free(&walk->queue);
    free(walk->folders);
    *walk = (PackWalk){0};
}
