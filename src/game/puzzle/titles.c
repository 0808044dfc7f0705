/* Reading names, dates and collections out of titles and notes. */
#include "game/puzzle/titles.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "store/packs/packs.h"

/* The rest of a line, trimmed, for the caller to free; or NULL if that is nothing. */
static char *rest_of_line(const char *text)
{
    Text label = {0};
    if (text)
        unicode_set_label(&label, text, scan_line_length(text));
    char *rest = memory_copy_if_any(label.bytes);
    text_free(&label);
    return rest;
}

static void cut_ending(Text *title, const char *ending)
{
    const size_t length = strlen(ending);
    if (title->length >= length && strcmp(title->bytes + title->length - length, ending) == 0)
        text_cut(title, title->length - length);
}

/* Whether it is such as "Solution 230/97" or "Snapshot". */
static bool is_common(const char *title)
{
    static const char *const words[] = {"Solution", "Snapshot", "Savegame", "Saved game"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strncasecmp(title, words[i], strlen(words[i])) != 0)
            continue;
        const char *rest = title + strlen(words[i]);
        return !*rest || (strchr(rest, '/') && !rest[strspn(rest, " /0123456789")]);
    }
    return false;
}

char *titles_name_of(const Solution *solution)
{
    static const char *const endings[] = {" (aided)", " (imported)", " (solver)"};
    static const char *const kinds[] = {TITLE_BOOKMARK, TITLE_EXTRA_BOOKMARK, TITLE_KEPT_LINE};
    Text title = {0};
    text_add(&title, solution->title ? solution->title : "");
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        cut_ending(&title, endings[i]);
    const char *name = text_string(&title);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const char *kind = strstr(text_string(&title), kinds[i]);
        name = kind && strchr(kind, ')') ? strchr(kind, ')') + 1 : name;
    }
    char *copy = is_common(name) ? NULL : rest_of_line(name);
    text_free(&title);
    return copy;
}

char *titles_date_of(const Solution *solution)
{
    static const char *const keys[] = {"Date", "Date Created", "Date of Last Change"};
    const char *date = NULL;
    for (size_t i = 0; i < COUNT_OF(keys) && !date; i++)
        date = notes_find(solution->notes, keys[i]);
    return rest_of_line(date);
}

/* A heading is that of the first file, and may be no other's. */
static char *collection_of(const Collection *collection, const Entry *entry)
{
    const char *title = collection_heading(collection).title;
    char *name = rest_of_line(notes_find(entry->notes, "Collection"));
    if (!name && strcmp(entry->file, collection_entry(collection, 0).file) == 0)
        name = memory_copy_if_any(title);
    if (!name && strcmp(entry->file, "stdin") != 0 && strcmp(entry->file, "paste") != 0)
        name = packs_name_of(entry->file);
    return name;
}

/* A file's levels stand together, so the first of them is found by bisection. */
static size_t first_of_file(const Collection *collection, size_t index)
{
    const char *file = collection_entry(collection, index).file;
    size_t first = 0;
    while (first < index) {
        const size_t middle = first + (index - first) / 2;
        if (strcmp(collection_entry(collection, middle).file, file) == 0)
            index = middle;
        else
            first = middle + 1;
    }
    return first;
}

void titles_note_level(Record *record, const Collection *collection, size_t index)
{
    const Entry entry = collection_entry(collection, index);
    char *name = collection_of(collection, &entry);
    Text number = {0};
    text_format(&number, "%zu", index - first_of_file(collection, index) + 1);
    record_set_titles(record, *entry.title || record->title ? entry.title : number.bytes, name);
    text_free(&number);
    free(name);
}
