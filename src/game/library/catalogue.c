/* Listing and searching a collection. */
#include "game/library/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/memory.h"
#include "base/unicode.h"

/* More than any window has rows, so a frame that shows nothing new reads no file. */
enum { CACHED = 512 };

struct Catalogue {
    const Collection *collection;
    Progress *progress;
    size_t *levels; /* by row, in rising order */
    size_t rows;
    struct {
        size_t number; /* of the level, from 1; 0 while unused */
        Standing standing;
    } cache[CACHED];
};

Catalogue *catalogue_new(const Collection *collection, Progress *progress)
{
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    catalogue->collection = collection;
    catalogue->progress = progress;
    catalogue->levels = memory_new(collection_count(collection) + 1, sizeof *catalogue->levels);
    catalogue_search(catalogue, "");
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    if (catalogue)
        free(catalogue->levels);
    free(catalogue);
}

/* Appends the text in small letters, and a space. */
static void add_folded(Text *folded, const char *text)
{
    for (const char *end = text + strlen(text); text < end;)
        unicode_add(folded, (uint32_t)towlower((wint_t)unicode_next(&text, end)));
    text_add_char(folded, ' ');
}

/* `words` holds strings end to end, any of which may be empty. */
static bool has_words(const char *text, const Text *words)
{
    for (size_t at = 0; at < words->length; at += strlen(words->bytes + at) + 1)
        if (!strstr(text, words->bytes + at))
            return false;
    return true;
}

void catalogue_search(Catalogue *catalogue, const char *words)
{
    Text wanted = {0}, text = {0};
    add_folded(&wanted, words);
    for (char *space = wanted.bytes; (space = strchr(space, ' ')); space++)
        *space = '\0';
    catalogue->rows = 0;
    for (size_t level = 0; level < collection_count(catalogue->collection); level++) {
        if (*words) {
            const Entry entry = collection_entry(catalogue->collection, level);
            text_cut(&text, 0);
            add_folded(&text, entry.title);
            add_folded(&text, entry.author);
        }
        if (has_words(text_string(&text), &wanted))
            catalogue->levels[catalogue->rows++] = level;
    }
    text_free(&wanted);
    text_free(&text);
}

size_t catalogue_rows(const Catalogue *catalogue)
{
    return catalogue->rows;
}

size_t catalogue_level(const Catalogue *catalogue, size_t row)
{
    return catalogue->levels[row];
}

size_t catalogue_row(const Catalogue *catalogue, size_t level)
{
    size_t row = 0;
    while (row + 1 < catalogue->rows && catalogue->levels[row] < level)
        row++;
    return row;
}

static Standing look_up(const Catalogue *catalogue, size_t index)
{
    const Entry entry = collection_entry(catalogue->collection, index);
    Problem problem;
    Level *level = entry_level(&entry, &problem);
    if (!level)
        return (Standing){0};
    Standing standing = {.playable = true,
                         .width = level->width,
                         .height = level->height,
                         .crates = level->crate_count,
                         .mark = progress_mark(catalogue->progress, entry.rows)};
    Par par;
    if (solution_par(catalogue->collection, index, level, &par) > 0)
        standing.par = (Score){par.by_moves.moves, par.by_pushes.pushes};
    if (standing.mark >= MARK_SOLVED_AIDED) {
        Record record = progress_load(catalogue->progress, level);
        const Results *results = &record.overall;
        standing.best = (Score){results->by_moves.score.moves, results->by_pushes.score.pushes};
        record_free(&record);
    }
    level_free(level);
    return standing;
}

Standing catalogue_standing(Catalogue *catalogue, size_t level)
{
    if (catalogue->cache[level % CACHED].number != level + 1) {
        catalogue->cache[level % CACHED].number = level + 1;
        catalogue->cache[level % CACHED].standing = look_up(catalogue, level);
    }
    return catalogue->cache[level % CACHED].standing;
}

const char *catalogue_title(const Collection *collection, size_t level)
{
    const char *title = collection_entry(collection, level).title, *number = title;
    if (strncmp(number, "Level ", strlen("Level ")) == 0)
        number += strlen("Level ");
    char *rest;
    return strtoul(number, &rest, 10) == level + 1 && *rest == '\0' ? "" : title;
}

size_t catalogue_solved(const Collection *collection, Progress *progress)
{
    size_t solved = 0;
    for (size_t level = 0; level < collection_count(collection); level++)
        solved +=
            progress_mark(progress, collection_entry(collection, level).rows) >= MARK_SOLVED_AIDED;
    return solved;
}
