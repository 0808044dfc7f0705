/* Naming and writing a pack's file. */
#include "store/packs/pack_keep.h"

#include <stdlib.h>
#include <string.h>

#include "formats/write.h"
#include "store/disk/disk.h"
#include "store/packs/packs.h"

bool pack_name_allowed(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    const size_t length = strspn(name, allowed);
    return length > 0 && length <= PACK_NAME_MAX && name[length] == '\0' && !strchr("-_", *name) &&
           !packs_ignores(name);
}

size_t pack_keep_format(Text *out, const Collection *collection)
{
    const Heading heading = collection_heading(collection);
    size_t left_out = 0;
    write_start(out, FORMAT_SOK, &heading);
    for (size_t i = 0; i < collection_count(collection); i++) {
        const Entry entry = collection_entry(collection, i);
        if (!write_holds(FORMAT_SOK, &entry)) {
            left_out++;
            continue;
        }
        write_level(out, FORMAT_SOK, &entry);
        for (size_t j = 0; j < entry.solution_count; j++) {
            const Solution solution = collection_solution(collection, i, j);
            if (!solution.fault)
                write_solution(out, FORMAT_SOK, &solution);
        }
    }
    write_end(out, FORMAT_SOK);
    return left_out;
}

int pack_keep(const char *path, const char *text, bool replace)
{
    const int error = disk_make_parents(path);
    return error ? error
                 : disk_replace(path, text, strlen(text), &(Replacement){.only_new = !replace});
}
