/* What a SOURCE names. */
#include "store/source.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/packs.h"
#include "store/paths.h"

/* An installed pack also answers to its file's whole name, and to its name in another case. */
static const Pack *find_pack(const Packs *packs, const char *name)
{
    const Pack *found = NULL;
    for (const Pack *pack = packs->items; pack < packs->items + packs->count; pack++) {
        if (strcmp(pack->name, name) == 0)
            return pack;
        if (!found && (strcasecmp(pack->name, name) == 0 ||
                       (pack->path && strcmp(strrchr(pack->path, '/') + 1, name) == 0)))
            found = pack;
    }
    return found;
}

bool source_load(Collection *collection, const char *source, const Legend *legend, Text *error)
{
    if (strcmp(source, "-") == 0)
        return path_load(collection, NULL, legend, error);
    if (strchr(source, '/') || access(source, F_OK) == 0 || errno != ENOENT)
        return path_load(collection, source, legend, error);

    Packs packs = packs_find();
    const Pack *pack = find_pack(&packs, source);
    if (!pack)
        problem_format(error, source, 0, "No such file, folder or pack");
    const bool loaded = pack && pack_load(collection, pack, legend, error);
    packs_free(&packs);
    return loaded;
}

bool source_piped(void)
{
    struct stat input, null;
    if (fstat(STDIN_FILENO, &input) != 0 || isatty(STDIN_FILENO))
        return false;
    return !S_ISCHR(input.st_mode) || stat("/dev/null", &null) != 0 ||
           input.st_rdev != null.st_rdev;
}
