/* Finding and naming packs. */
#include "store/packs/packs.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/unicode.h"
#include "store/disk/disk.h"
#include "store/packs/paths.h"

/* These built-in packs have always taken their names before any installed pack. Those added since
 * must not, or a name that a player uses would come to mean other levels. */
enum { ORIGINAL_BUILT_INS = 4 };

/* The length of the name without the extension, or its whole length if it ends otherwise. */
static size_t stem_length(const char *name, size_t length, const char *extension)
{
    const size_t cut = strlen(extension);
    return length > cut && strncasecmp(name + length - cut, extension, cut) == 0 ? length - cut
                                                                                 : length;
}

static char *name_of(const char *file_name)
{
    static const char *const extensions[] = {".gz", ".sok", ".xsb", ".slc", ".txt", ".rle", ".xml"};
    Text name = {0};
    unicode_add_clean(&name, file_name, strlen(file_name));
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        text_cut(&name, stem_length(text_string(&name), name.length, extensions[i]));
    return text_release(&name);
}

char *packs_name_of(const char *path)
{
    return name_of(path_name(path));
}

bool packs_ignores(const char *file_name)
{
    static const char *const starts[] = {"README", "COPYING", "LICENSE", "LICENCE"};
    char *name = name_of(file_name);
    bool ignored = stem_length(name, strlen(name), ".sol") < strlen(name);
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        ignored |= strncasecmp(name, starts[i], strlen(starts[i])) == 0;
    free(name);
    return ignored;
}

/* The length of the start of a path that names a file, or 0 if none does. */
static size_t file_length(const char *path)
{
    char *start = memory_copy_string(path), *slash;
    bool found;
    while (!(found = disk_is_file(start)) && (slash = strrchr(start, '/')))
        *slash = '\0';
    const size_t length = found ? strlen(start) : 0;
    free(start);
    return length;
}

Pack pack_at(const char *path, bool folder)
{
    const size_t length = file_length(path);
    return (Pack){.name = packs_name_of(path),
                  .path = memory_copy_string(path),
                  .archive_length = folder || path[length] != '\0' ? length : 0,
                  .folder = folder};
}

Pack pack_built_in(size_t index)
{
    return (Pack){.name = memory_copy_string(builtin_packs[index].name),
                  .builtin = &builtin_packs[index]};
}

Pack pack_copy(const Pack *pack)
{
    Pack copy = *pack;
    copy.name = pack->name ? memory_copy_string(pack->name) : NULL;
    copy.path = pack->path ? memory_copy_string(pack->path) : NULL;
    return copy;
}

bool pack_same(const Pack *a, const Pack *b)
{
    if (a->path && b->path)
        return a->folder == b->folder && strcmp(a->path, b->path) == 0;
    return a->builtin && a->builtin == b->builtin;
}

void pack_free(Pack *pack)
{
    free(pack->name);
    free(pack->path);
    *pack = (Pack){0};
}

void packs_add(Packs *packs, Pack pack)
{
    packs->items = memory_grow(packs->items, &packs->capacity, packs->count + 1, sizeof pack);
    packs->items[packs->count++] = pack;
}

void packs_free(Packs *packs)
{
    for (size_t i = 0; i < packs->count; i++)
        pack_free(&packs->items[i]);
    free(packs->items);
    *packs = (Packs){0};
}

char *packs_own_folder(void)
{
    char *own = disk_own_folder("XDG_DATA_HOME", ".local/share");
    char *levels = own ? path_join(own, "levels") : NULL;
    free(own);
    return levels;
}

/* Takes over the folder. One that has no path, or is listed already, is dropped. */
static void add_levels_folder(Packs *folders, Pack folder)
{
    for (size_t i = 0; folder.path && i < folders->count; i++)
        if (pack_same(&folders->items[i], &folder))
            pack_free(&folder);
    if (folder.path)
        packs_add(folders, folder);
}

static Packs levels_folders(void)
{
    Packs folders = {0};
    add_levels_folder(&folders, (Pack){.path = packs_own_folder(), .folder = true});
    const char *list = getenv("XDG_DATA_DIRS");
    if (!list || !*list)
        list = "/usr/local/share:/usr/share";
    for (; *list; list += strspn(list, ":")) {
        char *base = memory_copy_bytes(list, strcspn(list, ":"));
        if (*base == '/')
            add_levels_folder(&folders,
                              (Pack){.path = path_join(base, "cratecrawl/levels"), .folder = true});
        list += strlen(base);
        free(base);
    }
    return folders;
}

Pack pack_parent(const Pack *pack)
{
    Pack parent = {0};
    Packs folders = levels_folders();
    for (size_t i = 0; pack->path && !parent.path && i < folders.count; i++) {
        const size_t length = strlen(folders.items[i].path);
        if (strncmp(pack->path, folders.items[i].path, length) != 0 || pack->path[length] != '/' ||
            !strchr(pack->path + length + 1, '/'))
            continue;
        char *path = path_folder(pack->path);
        parent = pack_at(path, true);
        free(path);
    }
    packs_free(&folders);
    return parent;
}

static bool yields_its_name(const Pack *pack)
{
    return pack->builtin && pack->builtin >= builtin_packs + ORIGINAL_BUILT_INS;
}

/* Orders pointers to packs by name, and then by who has the first right to that name. */
static int compare_claims(const void *left, const void *right)
{
    const Pack *a = *(Pack *const *)left, *b = *(Pack *const *)right;
    const int by_name = strcmp(a->name, b->name), by_age = yields_its_name(a) - yields_its_name(b);
    return by_name ? by_name : by_age ? by_age : (a > b) - (a < b);
}

static void number_repeats(Packs *packs)
{
    Pack **sorted = memory_new(packs->count + 1, sizeof(Pack *));
    for (size_t i = 0; i < packs->count; i++)
        sorted[i] = &packs->items[i];
    qsort(sorted, packs->count, sizeof(Pack *), compare_claims);
    for (size_t first = 0, i = 1; i < packs->count; i++) {
        if (strcmp(sorted[i]->name, sorted[first]->name) != 0) {
            first = i;
            continue;
        }
        Text name = {0};
        text_format(&name, "%s (%zu)", sorted[i]->name, i - first + 1);
        free(sorted[i]->name);
        sorted[i]->name = text_release(&name);
    }
    free(sorted);
}

static int add_files(const char *folder, Packs *packs)
{
    Names files = {0};
    const int error = disk_list(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        if (packs_ignores(files.items[i]))
            continue;
        char *path = path_join(folder, files.items[i]);
        const bool is_file = disk_is_file(path), is_archive = is_file && path_names_archive(path);
        if (is_file || disk_is_folder(path))
            packs_add(packs, (Pack){.name = name_of(files.items[i]),
                                    .path = path,
                                    .archive_length = is_archive ? strlen(path) : 0,
                                    .folder = is_archive || !is_file});
        else
            free(path);
    }
    names_free(&files);
    return error;
}

Packs packs_find(void)
{
    Packs packs = {0}, folders = levels_folders();
    for (size_t i = 0; i < builtin_pack_count; i++)
        packs_add(&packs, pack_built_in(i));
    for (size_t i = 0; i < folders.count; i++)
        add_files(folders.items[i].path, &packs);
    packs_free(&folders);
    number_repeats(&packs);
    return packs;
}

int packs_list_folder(const Pack *folder, Packs *packs)
{
    const int error = add_files(folder->path, packs);
    number_repeats(packs);
    return error;
}

static bool lists(const Packs *packs, const Pack *pack)
{
    for (size_t i = packs->count; i > 0; i--)
        if (pack_same(&packs->items[i - 1], pack))
            return true;
    return false;
}

void packs_list_members(const Pack *folder, const char *members, Packs *packs)
{
    const size_t start = strlen(folder->path) + 1;
    for (const char *line = members, *end; (end = strchr(line, '\n')); line = end + 1) {
        if (strncmp(line, folder->path, start - 1) != 0 || line[start - 1] != '/')
            continue;
        const size_t length = start + strcspn(line + start, "/\n");
        Pack pack = {.path = memory_copy_bytes(line, length),
                     .archive_length = folder->archive_length,
                     .folder = line[length] == '/'};
        pack.name = name_of(pack.path + start);
        if (packs_ignores(pack.path + start) || (pack.folder && lists(packs, &pack)))
            pack_free(&pack);
        else
            packs_add(packs, pack);
    }
    number_repeats(packs);
}

/* How well a name fits a pack: the higher the better, and 0 for not at all. */
static int fit(const Pack *pack, const char *name)
{
    enum { NONE, NEW_BUILT_IN, LOOSE, EXACT };
    if (strcasecmp(pack->name, name) != 0 &&
        !(pack->path && strcmp(path_name(pack->path), name) == 0))
        return NONE;
    return yields_its_name(pack) ? NEW_BUILT_IN : strcmp(pack->name, name) == 0 ? EXACT : LOOSE;
}

bool packs_lookup(const char *name, Pack *pack)
{
    Packs packs = packs_find();
    const Pack *best = NULL;
    for (size_t i = 0; i < packs.count; i++)
        if (fit(&packs.items[i], name) > (best ? fit(best, name) : 0))
            best = &packs.items[i];
    *pack = best ? pack_copy(best) : (Pack){0};
    packs_free(&packs);
    return pack->name != NULL;
}
