/* Finding packs. */
#include "store/packs.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "store/disk.h"
#include "store/paths.h"

/* Takes the name and the path, and frees them if the name is in use. */
static void add(Packs *packs, Pack pack)
{
    for (size_t i = 0; i < packs->count; i++) {
        if (strcmp(packs->items[i].name, pack.name) == 0) {
            free(pack.name);
            free(pack.path);
            return;
        }
    }
    packs->items = memory_grow(packs->items, &packs->capacity, packs->count + 1, sizeof pack);
    packs->items[packs->count++] = pack;
}

static bool cut_extension(Text *name, const char *extension)
{
    const size_t length = strlen(extension);
    if (name->length <= length || strcasecmp(name->bytes + name->length - length, extension) != 0)
        return false;
    text_cut(name, name->length - length);
    return true;
}

/* Listing packs opens none of them, so what is plainly not one is told by its name. */
static bool is_companion(Text *name)
{
    static const char *const starts[] = {"README", "COPYING", "LICENSE", "LICENCE"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncasecmp(text_string(name), starts[i], strlen(starts[i])) == 0)
            return true;
    return cut_extension(name, ".sol");
}

static void add_installed(Packs *packs, const char *own_folder)
{
    static const char *const extensions[] = {".sok", ".xsb", ".slc", ".txt", ".rle", ".xml"};
    char *folder = disk_join(own_folder, "levels");
    Names files = {0};
    disk_list(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        Text name = {0};
        unicode_add_clean(&name, files.items[i], strlen(files.items[i]));
        cut_extension(&name, ".gz");
        for (size_t j = 0; j < COUNT_OF(extensions); j++)
            cut_extension(&name, extensions[j]);
        if (!is_companion(&name))
            add(packs,
                (Pack){.name = text_release(&name), .path = disk_join(folder, files.items[i])});
        text_free(&name);
    }
    names_free(&files);
    free(folder);
}

Packs packs_find(void)
{
    Packs packs = {0};
    for (size_t i = 0; i < builtin_pack_count; i++)
        add(&packs, (Pack){.name = memory_copy_string(builtin_packs[i].name),
                           .builtin = &builtin_packs[i]});

    char *own = disk_own_folder("XDG_DATA_HOME", ".local/share");
    if (own)
        add_installed(&packs, own);
    free(own);

    const char *folders = getenv("XDG_DATA_DIRS");
    if (!folders || !*folders)
        folders = "/usr/local/share:/usr/share";
    for (; *folders; folders += strspn(folders, ":")) {
        const size_t length = strcspn(folders, ":");
        Text shared = {0};
        text_format(&shared, "%.*s/cratecrawl", (int)length, folders);
        if (*folders == '/')
            add_installed(&packs, shared.bytes);
        text_free(&shared);
        folders += length;
    }
    return packs;
}

void packs_free(Packs *packs)
{
    for (size_t i = 0; i < packs->count; i++) {
        free(packs->items[i].name);
        free(packs->items[i].path);
    }
    free(packs->items);
    *packs = (Packs){0};
}

bool pack_load(Collection *collection, const Pack *pack, const Legend *legend, Text *error)
{
    if (pack->path)
        return path_load(collection, pack->path, legend, error);
    return read_levels(collection, pack->builtin->name, (const char *)pack->builtin->bytes,
                       pack->builtin->length, NULL, error) == READ_OK;
}
