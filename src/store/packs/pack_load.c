/* Reading a pack's levels, and telling when they may have changed. Declared in packs.h. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "formats/model/limits.h"
#include "store/disk/disk.h"
#include "store/disk/hash.h"
#include "store/packs/packs.h"
#include "store/packs/paths.h"

/* Folders deeper than this are not stamped, so a link that leads back up does no harm. */
enum { STAMP_MAX_DEPTH = 4 };

bool pack_unpack(const Pack *pack, const Encoding *encoding, Unpacked *archive, Text *error)
{
    char *path = memory_copy_bytes(pack->path, pack->archive_length);
    Text bytes = {0};
    Problem problem;
    const int failure = disk_read(path, INPUT_MAX_BYTES, &bytes);
    bool unpacked = false;
    if (failure)
        problem_set(&problem, 0, "%s", failure == EFBIG ? INPUT_TOO_LARGE : strerror(failure));
    else if (!unpack_detect(text_string(&bytes), bytes.length))
        problem_set(&problem, 0, "this is not an archive");
    else
        unpacked =
            unpack(archive, path, bytes.bytes, bytes.length, USUAL_INPUT_LIMIT, encoding, &problem);
    if (!unpacked)
        problem_format(error, path, 0, problem.cause);
    text_free(&bytes);
    free(path);
    return unpacked;
}

/* Reads the members that are directly in the folder, or with `deep`, at any depth. */
static bool load_members(Collection *collection, const char *folder, const Unpacked *archive,
                         bool deep, const ReadOptions *options, Text *error)
{
    const FileTree tree = read_archive_tree(archive);
    const size_t length = strlen(folder);
    char **paths = memory_new(archive->count + 1, sizeof *paths);
    size_t count = 0;
    for (size_t i = 0; i < archive->count; i++) {
        char *path = archive->members[i].path;
        if (strncmp(path, folder, length) == 0 && path[length] == '/' &&
            (deep || !strchr(path + length + 1, '/')))
            paths[count++] = path;
    }
    const ReadResult result = read_folder(collection, &tree, folder, paths, count, options, error);
    free(paths);
    return result == READ_OK;
}

bool pack_load_member(Collection *collection, const Pack *pack, const Unpacked *archive,
                      const ReadOptions *options, Text *error)
{
    const FileTree tree = read_archive_tree(archive);
    if (!pack->folder)
        return read_file(collection, &tree, pack->path, options, error) == READ_OK;
    Text unheard = {0};
    const bool loaded = load_members(collection, pack->path, archive, false, options, &unheard) ||
                        load_members(collection, pack->path, archive, true, options, error);
    text_free(&unheard);
    return loaded;
}

bool pack_load(Collection *collection, const Pack *pack, const ReadOptions *options, Text *error)
{
    if (pack->builtin)
        return read_levels(collection, pack->builtin->name, (const char *)pack->builtin->bytes,
                           pack->builtin->length, &(ReadOptions){.as_written = true},
                           error) == READ_OK;
    if (pack->archive_length == 0)
        return path_load(collection, pack->path, options, error);
    Unpacked archive;
    if (!pack_unpack(pack, options ? &options->encoding : &(Encoding){0}, &archive, error))
        return false;
    const bool loaded = pack_load_member(collection, pack, &archive, options, error);
    unpack_free(&archive);
    return loaded;
}

static uint64_t stamp_tree(const char *path, int depth)
{
    Names names = {0};
    if (depth == STAMP_MAX_DEPTH || disk_list_unsorted(path, &names) != 0)
        return disk_stamp(path);
    uint64_t stamp = 0;
    for (size_t i = 0; i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        stamp += hash_string(stamp_tree(inner, depth + 1), names.items[i]);
        free(inner);
    }
    names_free(&names);
    return stamp;
}

uint64_t pack_stamp(const Pack *pack)
{
    if (!pack->path)
        return 0;
    char *path = memory_copy_bytes(pack->path, pack->archive_length > 0 ? pack->archive_length
                                                                        : strlen(pack->path));
    const uint64_t stamp = stamp_tree(path, 0);
    free(path);
    return stamp;
}
