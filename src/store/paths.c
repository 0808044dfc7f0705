/* Reading levels from files and folders. */
#include "store/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "formats/model/limits.h"
#include "store/disk.h"

static bool fetch(const char *path, const char *name, Text *bytes, Text *error)
{
    const int failure = path ? disk_read(path, INPUT_MAX_BYTES, bytes)
                             : disk_read_stream(STDIN_FILENO, INPUT_MAX_BYTES, bytes);
    if (failure)
        problem_format(error, name, 0, failure == EFBIG ? INPUT_TOO_LARGE : strerror(failure));
    return !failure;
}

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* NAME.sol for NAME.sok or NAME.xsb, if it exists. The caller frees it. */
static char *find_solutions(const char *path)
{
    if (!has_extension(path, ".sok") && !has_extension(path, ".xsb"))
        return NULL;
    Text beside = {0};
    for (int capitals = 0; capitals < 2; capitals++) {
        text_cut(&beside, 0);
        text_add_bytes(&beside, path, strlen(path) - strlen("sok"));
        text_add(&beside, capitals ? "SOL" : "sol");
        if (disk_is_file(beside.bytes))
            return text_release(&beside);
    }
    text_free(&beside);
    return NULL;
}

static void load_solutions(Collection *collection, const char *levels_path, size_t level_count)
{
    char *path = find_solutions(levels_path);
    if (!path)
        return;
    Text bytes = {0}, error = {0};
    if (level_count > 1)
        problem_format(&error, path, 0, "passed over, as the file beside it has several levels");
    else if (fetch(path, path, &bytes, &error))
        read_solutions(collection, path, text_string(&bytes), bytes.length, &error);
    if (error.length > 0)
        collection_warn(collection, error.bytes);
    text_free(&bytes);
    text_free(&error);
    free(path);
}

static ReadResult load_file(Collection *collection, const char *path, const Legend *legend,
                            Text *error)
{
    const char *name = path ? path : "stdin";
    const size_t before = collection_count(collection);
    Text bytes = {0};
    ReadResult result = READ_FAILED;
    if (fetch(path, name, &bytes, error))
        result = read_levels(collection, name, text_string(&bytes), bytes.length, legend, error);
    text_free(&bytes);
    if (result == READ_OK && path)
        load_solutions(collection, path, collection_count(collection) - before);
    return result;
}

/* One broken file does not spoil a folder: it is reported, and the rest are read. */
static bool load_folder(Collection *collection, const char *folder, const Legend *legend,
                        Text *error)
{
    const size_t before = collection_count(collection);
    Names names = {0};
    const int failure = disk_list(folder, &names);
    Text first_fault = {0}, fault = {0};
    for (size_t i = 0; i < names.count; i++) {
        char *path = disk_join(folder, names.items[i]);
        text_cut(&fault, 0);
        if (disk_is_file(path) && !has_extension(path, ".sol") &&
            load_file(collection, path, legend, &fault) == READ_FAILED) {
            collection_warn(collection, text_string(&fault));
            if (first_fault.length == 0)
                text_add(&first_fault, text_string(&fault));
        }
        free(path);
    }
    const bool found = collection_count(collection) > before;
    if (!found && first_fault.length > 0)
        text_add(error, first_fault.bytes);
    else if (!found)
        problem_format(error, folder, 0, failure ? strerror(failure) : "no levels found");
    text_free(&first_fault);
    text_free(&fault);
    names_free(&names);
    return found;
}

bool path_load(Collection *collection, const char *path, const Legend *legend, Text *error)
{
    if (path && disk_is_folder(path))
        return load_folder(collection, path, legend, error);
    return load_file(collection, path, legend, error) == READ_OK;
}
