/* What a SOURCE names. */
#include "store/packs/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "store/disk/disk.h"
#include "store/packs/paths.h"

/* Finds "FOLDER/PACK", where the first part names an installed folder or archive. Each later part
 * is a file's whole name. */
static bool find_nested(const char *source, Pack *pack)
{
    const char *slash = strchr(source, '/');
    char *first = memory_copy_bytes(source, (size_t)(slash - source));
    Pack folder = {0};
    const bool found = access(first, F_OK) != 0 && packs_lookup(first, &folder) && folder.folder;
    if (found) {
        char *path = path_join(folder.path, slash + 1);
        *pack = pack_at(path, disk_is_folder(path));
        free(path);
    }
    pack_free(&folder);
    free(first);
    return found;
}

bool source_find(const char *source, Pack *pack)
{
    const bool missing = access(source, F_OK) != 0 && errno == ENOENT;
    if (missing && !strchr(source, '/'))
        return packs_lookup(source, pack);
    if (!missing || !find_nested(source, pack))
        *pack = pack_at(source, false);
    return true;
}

bool source_load(Collection *collection, const char *source, const ReadOptions *options,
                 Text *error)
{
    if (strcmp(source, "-") == 0)
        return path_load(collection, NULL, options, error);
    Pack pack;
    if (!source_find(source, &pack)) {
        problem_format(error, source, 0, "No such file, folder or pack");
        return false;
    }
    const bool loaded = pack_load(collection, &pack, options, error);
    pack_free(&pack);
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
