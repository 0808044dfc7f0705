/* Reading levels from the files and folders on disk, and from standard input. */
#include "store/packs/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "formats/model/limits.h"
#include "store/disk/disk.h"

static const char *explain(int failure)
{
    if (failure == 0)
        return NULL;
    return failure == EFBIG ? INPUT_TOO_LARGE : strerror(failure);
}

static bool has_file(const void *context, const char *path)
{
    (void)context;
    return disk_is_file(path);
}

static const char *fetch_file(const void *context, const char *path, Text *bytes)
{
    (void)context;
    return explain(disk_read(path, INPUT_MAX_BYTES, bytes));
}

static const FileTree disk = {.has = has_file, .fetch = fetch_file};

static bool load_input(Collection *collection, const ReadOptions *options, Text *error)
{
    Text bytes = {0};
    const char *fault = explain(disk_read_stream(STDIN_FILENO, INPUT_MAX_BYTES, &bytes));
    if (fault)
        problem_format(error, "stdin", 0, fault);
    const bool loaded = !fault && read_levels(collection, "stdin", text_string(&bytes),
                                              bytes.length, options, error) == READ_OK;
    text_free(&bytes);
    return loaded;
}

/* A link is not followed, since it could lead back to a folder above. */
static bool is_real_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Adds the paths in a folder, and then those in each folder within it, so that adding a folder does
 * not renumber the levels beside it. Returns 0 or an errno value. */
static int list_paths(Collection *collection, const char *folder, Names *paths)
{
    Names names = {0};
    const int failure = disk_list(folder, &names);
    const size_t first = paths->count, end = first + names.count;
    for (size_t i = 0; i < names.count; i++)
        names_add(paths, path_join(folder, names.items[i]));
    names_free(&names);
    for (size_t i = first; i < end; i++) {
        const char *path = paths->items[i];
        const int inner = is_real_folder(path) ? list_paths(collection, path, paths) : 0;
        if (inner)
            collection_warn_at(collection, path, 0, explain(inner));
    }
    return failure;
}

static bool load_whole_tree(Collection *collection, const char *folder, const ReadOptions *options,
                            Text *error)
{
    Names paths = {0};
    const char *fault = explain(list_paths(collection, folder, &paths));
    if (fault)
        problem_format(error, folder, 0, fault);
    const bool loaded = !fault && read_folder(collection, &disk, folder, paths.items, paths.count,
                                              options, error) == READ_OK;
    names_free(&paths);
    return loaded;
}

bool path_names_archive(const char *path)
{
    static const char *const endings[] = {".zip", ".7z",     ".tar",    ".tgz",     ".tbz2",
                                          ".txz", ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_has_extension(path, endings[i]))
            return true;
    return false;
}

/* Folders and archives within a folder are packs of their own, and count only if it has no other.
 */
static bool load_own_files(Collection *collection, const char *folder, const ReadOptions *options,
                           Text *error)
{
    Names names = {0}, paths = {0};
    disk_list(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!path_names_archive(names.items[i]))
            names_add(&paths, path_join(folder, names.items[i]));
    Text unheard = {0};
    const ReadResult result =
        read_folder(collection, &disk, folder, paths.items, paths.count, options, &unheard);
    text_free(&unheard);
    names_free(&names);
    names_free(&paths);
    return result == READ_OK || load_whole_tree(collection, folder, options, error);
}

bool path_load(Collection *collection, const char *path, const ReadOptions *options, Text *error)
{
    if (!path)
        return load_input(collection, options, error);
    if (disk_is_folder(path))
        return load_own_files(collection, path, options, error);
    return read_file(collection, &disk, path, options, error) == READ_OK;
}
