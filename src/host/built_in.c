/* Walking through the built-in levels. */
#include "host/built_in.h"

#include "store/packs.h"

void built_in_walk(void (*visit)(const BuiltInLevel *level, void *context), void *context)
{
    for (const BuiltinPack *pack = builtin_packs; pack < builtin_packs + builtin_pack_count;
         pack++) {
        Collection *collection = collection_new();
        Text error = {0};
        pack_load(collection, &(Pack){.builtin = pack}, NULL, &error);
        for (size_t i = 0; i < collection_count(collection); i++) {
            const Entry entry = collection_entry(collection, i);
            Problem problem;
            Level *level = entry_level(&entry, &problem);
            if (level)
                visit(&(BuiltInLevel){pack->name, entry.title, i + 1, level, identity_of(level)},
                      context);
            level_free(level);
        }
        text_free(&error);
        collection_free(collection);
    }
}
