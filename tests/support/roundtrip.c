/* Writing a collection and reading it back. */
#include "support/roundtrip.h"

#include <string.h>

#include "formats/read.h"

static bool is_written(Format format, const Entry *entry)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    const bool playable = level != NULL;
    level_free(level);
    return playable || write_holds(format, entry);
}

static bool same_solutions(const Collection *original, size_t index, const Collection *copy,
                           size_t copy_index)
{
    const size_t copied = collection_entry(copy, copy_index).solution_count;
    size_t next = 0;
    for (size_t i = 0; i < collection_entry(original, index).solution_count; i++) {
        const Solution a = collection_solution(original, index, i);
        if (!*a.moves && !*a.jump)
            continue;
        if (next == copied)
            return false;
        const Solution b = collection_solution(copy, copy_index, next++);
        if (strcmp(a.moves, b.moves) != 0 || a.saved_game != b.saved_game || a.cursor != b.cursor ||
            a.reverse != b.reverse || strcmp(a.jump, b.jump) != 0 || a.found_by > b.found_by ||
            a.fewest_moves != b.fewest_moves || a.fewest_pushes != b.fewest_pushes)
            return false;
    }
    return next == copied;
}

static const char *compare(const Collection *original, const Collection *copy, Format format)
{
    size_t next = 0;
    for (size_t i = 0; i < collection_count(original); i++) {
        const Entry a = collection_entry(original, i);
        if (!is_written(format, &a))
            continue;
        if (next == collection_count(copy))
            return "fewer levels";
        const Entry b = collection_entry(copy, next);
        if (strcmp(a.rows, b.rows) != 0 || !a.fault != !b.fault)
            return "a board";
        if (strcmp(a.title, b.title) != 0)
            return "a title";
        if (*a.author && strcmp(a.author, b.author) != 0)
            return "an author";
        if ((format == FORMAT_SOK || format == FORMAT_RLE) &&
            !same_solutions(original, i, copy, next))
            return "a solution";
        next++;
    }
    return next == collection_count(copy) ? NULL : "more levels";
}

const char *roundtrip_check(const Collection *collection, Format format)
{
    Text text = {0}, error = {0};
    const Heading heading = collection_heading(collection);
    write_start(&text, format, &heading);
    for (size_t i = 0; i < collection_count(collection); i++) {
        const Entry entry = collection_entry(collection, i);
        if (!is_written(format, &entry))
            continue;
        write_level(&text, format, &entry);
        for (size_t j = 0; j < entry.solution_count; j++) {
            const Solution solution = collection_solution(collection, i, j);
            write_solution(&text, format, &solution);
        }
    }
    write_end(&text, format);

    Collection *copy = collection_new();
    read_levels(copy, "copy", text_string(&text), text.length, &(ReadOptions){.as_written = true},
                &error);
    const char *difference = compare(collection, copy, format);
    collection_free(copy);
    text_free(&text);
    text_free(&error);
    return difference;
}
