/* Loading the built-in levels, and finding one by its id. */
#include "host/built_in.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/packs/packs.h"

static Level *level_at(const Collection *collection, size_t index)
{
    const Entry entry = collection_entry(collection, index);
    Problem problem;
    return entry_level(&entry, &problem);
}

BuiltInLevels built_in_load(void)
{
    Collection *collection = collection_new();
    BuiltInLevel *levels = NULL;
    size_t capacity = 0;
    Text error = {0};
    for (size_t pack = 0; pack < builtin_pack_count; pack++) {
        const size_t first = collection_count(collection);
        pack_load(collection, &(Pack){.builtin = &builtin_packs[pack]}, NULL, &error);
        for (size_t i = first; i < collection_count(collection); i++) {
            Level *level = level_at(collection, i);
            levels = memory_grow(levels, &capacity, i + 1, sizeof *levels);
            levels[i] = (BuiltInLevel){builtin_packs[pack].name, i - first + 1,
                                       level ? identity_of(level) : 0};
            level_free(level);
        }
    }
    text_free(&error);
    return (BuiltInLevels){collection, levels};
}

void built_in_free(BuiltInLevels *built_in)
{
    collection_free(built_in->collection);
    free(built_in->levels);
}

Level *built_in_find(const BuiltInLevels *built_in, PuzzleId id)
{
    for (size_t i = 0; i < collection_count(built_in->collection); i++)
        if (built_in->levels[i].id == id)
            return level_at(built_in->collection, i);
    return NULL;
}
