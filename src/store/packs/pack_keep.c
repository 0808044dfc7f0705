/* Naming and writing a pack's file. */
#include "store/packs/pack_keep.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* Gives a finished file its name, unless that is taken. Where the file system has no hard links,
 * the name is first claimed by an empty file. */
static int publish(const char *finished, const char *path)
{
    if (link(finished, path) == 0)
        return 0;
    const int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (claim < 0)
        return errno;
    close(claim);
    return rename(finished, path) == 0 ? 0 : errno;
}

int pack_keep(const char *path, const char *text, bool replace)
{
    Text finished = {0}, temporary = {0};
    text_format(&finished, "%.*s/.keep-%ld", (int)(strrchr(path, '/') - path), path,
                (long)getpid());
    text_format(&temporary, "%s.new", finished.bytes);
    int error = disk_make_parents(path);
    if (!error)
        error = disk_replace(replace ? path : finished.bytes, temporary.bytes, text);
    if (!error && !replace) {
        error = publish(finished.bytes, path);
        unlink(finished.bytes);
    }
    text_free(&finished);
    text_free(&temporary);
    return error;
}
