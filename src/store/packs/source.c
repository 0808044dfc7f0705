/* What a SOURCE names. */
#include "store/packs/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "store/disk/disk.h"
#include "store/packs/pack_walk.h"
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

static bool has_title(PackCache *cache, const Pack *pack, const char *title)
{
    PackSummary summary;
    Text unheard = {0};
    const bool read = !pack->folder && pack_cache_summary(cache, pack, &summary, &unheard);
    const bool has = read && strcasecmp(summary.title, title) == 0;
    if (read)
        pack_summary_free(&summary);
    text_free(&unheard);
    return has;
}

/* The installed packs that the browser shows with this name, in whatever folder, or failing that
 * with this title. A title means reading every pack, so what looks like a file is not taken for
 * one. */
static Packs find_shown(const char *name)
{
    Packs found = {0};
    PackCache *cache = pack_cache_new(true, &(Encoding){0});
    PackWalk walk = {.queue = packs_find()};
    for (const Pack *pack; (pack = pack_walk_next(&walk, cache));)
        if (strcasecmp(pack->name, name) == 0 || strcasecmp(path_name(pack->name), name) == 0)
            packs_add(&found, pack_copy(pack));
    const bool by_title =
        found.count == 0 && !strchr(name, '/') && (strchr(name, ' ') || !strchr(name, '.'));
    for (size_t i = 0; by_title && i < walk.queue.count; i++)
        if (has_title(cache, &walk.queue.items[i], name))
            packs_add(&found, pack_copy(&walk.queue.items[i]));
    pack_walk_free(&walk);
    pack_cache_free(cache);
    return found;
}

static bool find_only_shown(const char *name, Pack *pack)
{
    Packs found = find_shown(name);
    const bool only = found.count == 1;
    if (only) {
        pack_free(pack);
        *pack = pack_copy(found.items);
    }
    packs_free(&found);
    return only;
}

bool source_find(const char *source, Pack *pack)
{
    const bool missing = access(source, F_OK) != 0 && errno == ENOENT;
    if (missing && !strchr(source, '/'))
        return packs_lookup(source, pack) || (*source && find_only_shown(source, pack));
    if (!missing || !find_nested(source, pack))
        *pack = pack_at(source, false);
    else if (access(pack->path, F_OK) != 0)
        find_only_shown(source, pack);
    return true;
}

void source_say_not_found(const char *source, Text *error)
{
    Packs found = find_shown(source);
    Text cause = {0};
    if (found.count > 1)
        text_format(&cause, "%zu packs are called that; name one, such as '%s' or '%s'",
                    found.count, found.items[0].name, found.items[1].name);
    problem_format(error, source, 0, cause.bytes ? cause.bytes : "No such file, folder or pack");
    text_free(&cause);
    packs_free(&found);
}

bool source_load_built_in(Collection *collection, Text *error)
{
    bool loaded = true;
    for (size_t i = 0; loaded && i < builtin_pack_count; i++)
        loaded = pack_load(collection, &(Pack){.builtin = &builtin_packs[i]}, NULL, error);
    return loaded;
}

bool source_load(Collection *collection, const char *source, const ReadOptions *options,
                 Text *error)
{
    if (strcmp(source, "-") == 0)
        return path_load(collection, NULL, options, error);
    Pack pack;
    if (!source_find(source, &pack)) {
        if (strcmp(source, ALL_BUILT_IN_NAME) == 0)
            return source_load_built_in(collection, error);
        source_say_not_found(source, error);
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
