/* Finding completions. */
#include "grammar/completion.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "base/unicode.h"

/* The files in the folder that a path has got as far as. A folder's name ends in a slash. */
static void list_files(const char *path, size_t folder_length, Names *names)
{
    const char *home = getenv("HOME");
    const bool at_home = home && scan_starts(path, "~/");
    Text folder = {0}, name = {0};
    text_format(&folder, "%s%.*s.", at_home ? home : "", (int)(folder_length - at_home),
                path + at_home);
    Names files = {0};
    disk_list_unsorted(folder.bytes, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        if (!scan_starts(file, path + folder_length) || !unicode_valid(file, file + strlen(file)))
            continue;
        char *whole = path_join(folder.bytes, file);
        text_format(&name, "%s%s", file, disk_is_folder(whole) ? "/" : "");
        names_add(names, text_release(&name));
        free(whole);
    }
    names_free(&files);
    text_free(&folder);
}

static void list_packs(Names *names)
{
    Packs packs = packs_find();
    for (size_t i = 0; i < packs.count; i++)
        names_add(names, memory_copy_string(packs.items[i].name));
    packs_free(&packs);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static void keep_matching(Names *names, const char *typed)
{
    size_t kept = 0;
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    for (size_t i = 0; i < names->count; i++) {
        char *name = names->items[i];
        if (scan_starts(name, typed) && (kept == 0 || strcmp(name, names->items[kept - 1]) != 0))
            names->items[kept++] = name;
        else
            free(name);
    }
    names->count = kept;
}

Completions completion_list(const Application *application, Scope scope, const char *line)
{
    const size_t length = strcspn(line, " ");
    char *word = memory_copy_bytes(line, length);
    Completions completions = {.start = line[length] ? length + strspn(line + length, " ") : 0};
    const char *rest = line + completions.start, *slash = strrchr(rest, '/');
    if (!line[length]) {
        requests_list_words(application, scope, &completions.names);
    } else if (strcmp(word, "pack") == 0) {
        list_packs(&completions.names);
    } else if (requests_take_file(word) && !application->context.policy->hides_paths) {
        const size_t folder_length = slash ? (size_t)(slash + 1 - rest) : 0;
        list_files(rest, folder_length, &completions.names);
        completions.start += folder_length;
    }
    keep_matching(&completions.names, line + completions.start);
    free(word);
    return completions;
}

/* The names are in order, so what the first and the last share, all do. */
void completion_extend(const Completions *completions, Text *line)
{
    const Names *names = &completions->names;
    if (names->count == 0)
        return;
    const char *first = names->items[0], *last = names->items[names->count - 1];
    size_t shared = 0;
    while (first[shared] && first[shared] == last[shared])
        shared++;
    while (!unicode_valid(first, first + shared))
        shared--;
    text_cut(line, completions->start);
    text_add_bytes(line, first, shared);
    if (names->count == 1 && completions->start == 0)
        text_add_char(line, ' ');
}
