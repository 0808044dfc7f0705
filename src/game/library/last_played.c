/* The preference that names the shelf last played. Its fields have tabs between them:
 *
 *     endless  STYLE  DIFFICULTY
 *     packs    NAME   then for each source: built-in NAME, or path PATH, or folder PATH
 *
 * It is unset for all the built-in levels. */
#include "game/library/last_played.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/preferences.h"

static const char preference[] = "last-played";

/* Returns false for a source that the line cannot hold. */
static bool add_source(Text *line, const Pack *pack, const char *here)
{
    if (pack->builtin) {
        text_format(line, "\tbuilt-in\t%s", pack->builtin->name);
        return true;
    }
    text_format(line, "\t%s\t", pack->folder ? "folder" : "path");
    const size_t start = line->length;
    if (here && *pack->path != '/')
        text_format(line, "%s/", here);
    text_add(line, pack->path);
    return !strpbrk(line->bytes + start, "\t\r\n");
}

static bool describe(const Shelf *shelf, const char *here, Text *line)
{
    if (shelf->kind == SHELF_ENDLESS) {
        text_format(line, "endless\t%s\t%s", style_name(shelf->style),
                    difficulty_name(shelf->difficulty));
        return true;
    }
    if (shelf_is_all_built_in(shelf))
        return true;
    bool described = shelf->kind == SHELF_PACKS && !shelf->has_own_options;
    text_format(line, "packs\t%s", shelf->name);
    for (size_t i = 0; described && i < shelf->sources.count; i++)
        described = add_source(line, &shelf->sources.items[i], here);
    return described;
}

void last_played_save(Store *store, const Policy *policy, const Shelf *shelf)
{
    Text line = {0};
    /* Where paths are hidden, they are relative to a folder in which every game starts. */
    char *here = policy->hides_paths ? NULL : realpath(".", NULL);
    if (describe(shelf, here, &line)) {
        char *saved = preference_get(store, preference);
        if (strcmp(saved ? saved : "", text_string(&line)) != 0)
            preference_set(store, preference, line.bytes);
        free(saved);
    }
    free(here);
    text_free(&line);
}

static bool recall_endless(char *rest, Shelf *shelf)
{
    const char *style = scan_cut(&rest, '\t'), *difficulty = scan_cut(&rest, '\t');
    shelf->kind = SHELF_ENDLESS;
    for (int i = 0; i < STYLES * DIFFICULTIES; i++) {
        shelf->style = (LevelStyle)(i / DIFFICULTIES);
        shelf->difficulty = (Difficulty)(i % DIFFICULTIES);
        if (strcmp(style, style_name(shelf->style)) == 0 &&
            strcmp(difficulty, difficulty_name(shelf->difficulty)) == 0)
            return true;
    }
    return false;
}

static bool recall_packs(char *rest, Shelf *shelf)
{
    const char *name = scan_cut(&rest, '\t');
    while (*rest) {
        const char *kind = scan_cut(&rest, '\t'), *where = scan_cut(&rest, '\t');
        if (strcmp(kind, "built-in") != 0)
            packs_add(&shelf->sources, pack_at(where, strcmp(kind, "folder") == 0));
        for (size_t i = 0; i < builtin_pack_count; i++)
            if (strcmp(kind, "built-in") == 0 && strcmp(where, builtin_packs[i].name) == 0)
                packs_add(&shelf->sources, pack_built_in(i));
    }
    if (shelf->sources.count == 0)
        return false;
    shelf->name = memory_copy_string(name);
    return true;
}

bool last_played_recall(Store *store, Shelf *shelf)
{
    char *line = preference_get(store, preference), *rest = line;
    const char *kind = line ? scan_cut(&rest, '\t') : "";
    const bool recalled = (strcmp(kind, "endless") == 0 && recall_endless(rest, shelf)) ||
                          (strcmp(kind, "packs") == 0 && recall_packs(rest, shelf));
    free(line);
    return recalled;
}
