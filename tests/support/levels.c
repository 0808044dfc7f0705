/* Level files for tests. */
#include "support/levels.h"

#include <string.h>

#include "formats/model/solution.h"
#include "support/program.h"

Collection *levels_read_bytes(const char *bytes, size_t length, const char *legend_text)
{
    Collection *collection = collection_new();
    ReadOptions options = {0};
    Text error = {0};
    if ((legend_text && !legend_parse(&options.legend, legend_text, &error)) ||
        read_levels(collection, "pack", bytes, length, &options, &error) != READ_OK)
        fail_msg("%s", text_string(&error));
    return collection;
}

Collection *levels_read(const char *text)
{
    return levels_read_bytes(text, strlen(text), NULL);
}

Level *levels_playable(const Collection *collection, size_t index)
{
    const Entry entry = collection_entry(collection, index);
    Problem problem;
    Level *level = entry_level(&entry, &problem);
    assert_non_null(level);
    return level;
}

static void summarise(Text *summary, const Collection *collection, size_t index)
{
    const Entry entry = collection_entry(collection, index);
    for (const char *at = entry.rows; at[0] && at[1]; at++)
        text_format(summary, "%c", *at == '\n' ? '|' : *at);
    if (*entry.title)
        text_format(summary, " \"%s\"", entry.title);
    if (*entry.author)
        text_format(summary, " by %s", entry.author);
    Problem problem;
    Par par;
    Level *level = entry_level(&entry, &problem);
    const size_t solutions = level ? solution_par(collection, index, level, &par) : 0;
    if (solutions > 0)
        text_format(summary, " solved %zu", solutions);
    if (!level) {
        text_add(summary, " ! ");
        problem_describe(summary, &problem);
    }
    text_add_char(summary, '\n');
    level_free(level);
}

void assert_collection(Collection *collection, const char *summary)
{
    Text found = {0};
    for (size_t i = 0; i < collection_count(collection); i++)
        summarise(&found, collection, i);
    text_add(&found, collection_warnings(collection));
    assert_string_equal(text_string(&found), summary);
    text_free(&found);
    collection_free(collection);
}

void assert_levels(const char *text, const char *summary)
{
    assert_collection(levels_read(text), summary);
}

void assert_refused(const char *bytes, size_t length, const char *part)
{
    Collection *collection = collection_new();
    Text error = {0};
    assert_int_not_equal(read_levels(collection, "pack", bytes, length, NULL, &error), READ_OK);
    assert_contains(text_string(&error), part);
    assert_int_equal(collection_count(collection), 0);
    text_free(&error);
    collection_free(collection);
}
