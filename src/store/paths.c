/* Reading levels from the files and folders on disk, and from standard input. */
#include "store/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/model/limits.h"
#include "store/disk.h"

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

static bool load_input(Collection *collection, const Legend *legend, Text *error)
{
    Text bytes = {0};
    const char *fault = explain(disk_read_stream(STDIN_FILENO, INPUT_MAX_BYTES, &bytes));
    if (fault)
        problem_format(error, "stdin", 0, fault);
    const bool loaded = !fault && read_levels(collection, "stdin", text_string(&bytes),
                                              bytes.length, legend, error) == READ_OK;
    text_free(&bytes);
    return loaded;
}

static bool load_folder(Collection *collection, const char *folder, const Legend *legend,
                        Text *error)
{
    Names paths = {0};
    const char *fault = explain(disk_list(folder, &paths));
    if (fault)
        problem_format(error, folder, 0, fault);
    for (size_t i = 0; i < paths.count; i++) {
        char *name = paths.items[i];
        paths.items[i] = disk_join(folder, name);
        free(name);
    }
    const bool loaded = !fault && read_folder(collection, &disk, folder, paths.items, paths.count,
                                              legend, error) == READ_OK;
    names_free(&paths);
    return loaded;
}

bool path_load(Collection *collection, const char *path, const Legend *legend, Text *error)
{
    if (!path)
        return load_input(collection, legend, error);
    if (disk_is_folder(path))
        return load_folder(collection, path, legend, error);
    return read_file(collection, &disk, path, legend, error) == READ_OK;
}
