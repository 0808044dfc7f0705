/* The preference that names the shelf last played. Its fields have tabs between them:
 *
 *     endless  STYLE  DIFFICULTY
 *     packs    NAME   then for each source: built-in NAME, or path PATH, or folder PATH
 *
 * It is unset for all the built-in levels. Another preference lists the latest few, with two tabs
 * between them, and there those levels are "built-in". */
#include "game/library/last_played.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/preferences.h"

static const char preference[] = "last-played", recent[] = "recent", all_built_in[] = "built-in";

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

void last_played_list(Store *store, Names *lines)
{
    char *list = preference_get(store, recent);
    for (const char *at = list; at && *at; scan_take(&at, "\t\t")) {
        const char *end = strstr(at, "\t\t");
        const size_t length = end ? (size_t)(end - at) : strlen(at);
        names_add(lines, memory_copy_bytes(at, length));
        at += length;
    }
    free(list);
}

static void add_to_recent(Store *store, const char *line)
{
    enum { MOST_RECENT = 10 };
    Names older = {0};
    last_played_list(store, &older);
    Text list = {0};
    text_add(&list, line);
    for (size_t i = 0, count = 1; i < older.count && count < MOST_RECENT; i++) {
        if (strcmp(older.items[i], line) != 0) {
            text_format(&list, "\t\t%s", older.items[i]);
            count++;
        }
    }
    if (older.count == 0 || strcmp(older.items[0], line) != 0)
        preference_set(store, recent, list.bytes);
    text_free(&list);
    names_free(&older);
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
        add_to_recent(store, line.bytes ? line.bytes : all_built_in);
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

bool last_played_read(char *line, Shelf *shelf)
{
    const char *kind = scan_cut(&line, '\t');
    return (strcmp(kind, "endless") == 0 && recall_endless(line, shelf)) ||
           (strcmp(kind, "packs") == 0 && recall_packs(line, shelf));
}

char *last_played_line(Store *store)
{
    return preference_get(store, preference);
}
