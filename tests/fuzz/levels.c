/* Any bytes as a level file, web page, JSON or archive: the text that comes of it is clean, and
 * every format gives the same levels back. */
#include "fuzz/fuzz.h"

#include "base/unicode.h"
#include "formats/model/solution.h"
#include "formats/read.h"
#include "formats/rewrite.h"
#include "support/roundtrip.h"

/* Past this, one input would take the time of thousands. */
enum { ROUNDTRIP_MAX_BYTES = 100 * 1000 };

static void require_clean(const char *text, bool lines)
{
    const char *end = text + strlen(text);
    require(unicode_valid(text, end), "text is UTF-8");
    while (text < end) {
        const uint32_t character = unicode_next(&text, end);
        require(!unicode_is_control(character) || (lines && character == '\n'), "text is clean");
    }
}

static void check_level(const Collection *collection, size_t index)
{
    const Entry entry = collection_entry(collection, index);
    require_clean(entry.title, false);
    require_clean(entry.author, false);
    require_clean(entry.notes, true);
    require_clean(entry.rows, true);
    require_clean(entry.warning ? entry.warning : "", false);
    const LevelLines *lines = &entry.lines;
    require(lines->first <= lines->board && lines->board <= lines->board_end &&
                lines->board_end <= lines->end,
            "a level's lines hold its board");
    Problem problem;
    Par par;
    Level *level = entry_level(&entry, &problem);
    if (level)
        solution_par(collection, index, level, &par);
    else
        require_clean(problem.cause, false);
    level_free(level);
}

/* Saves the first level with one row doubled or left out, and one square changed. */
static void check_rewriting(const char *bytes, size_t size)
{
    OriginalFile file = {bytes, size, .options = {.as_written = true}};
    Collection *collection = collection_new();
    Text rows = {0}, out = {0}, error = {0};
    if (!document_why_not_editable(bytes, size, &file.options.encoding) &&
        document_read(collection, "input", bytes, size, &file.options, &error) == READ_OK &&
        *collection_entry(collection, 0).rows) {
        Revision level = revision_of(collection, 0);
        const size_t top = strcspn(level.rows, "\n") + 1;
        text_add_bytes(&rows, level.rows, size % 3 == 0 ? top : 0);
        text_add(&rows, level.rows + (size % 3 == 1 && level.rows[top] ? top : 0));
        char *square = &rows.bytes[size % rows.length];
        if (strchr("# ", *square))
            *square = '*';
        level.rows = rows.bytes;
        file.collection = collection;
        require(rewrite_file(&out, &file, NULL, &level, 1, &(Problem){0}, &error) ||
                    error.length > 0,
                "a save that fails says why");
    }
    collection_free(collection);
    text_free(&rows);
    text_free(&out);
    text_free(&error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ReadOptions options = {0};
    Text error = {0};
    if (size % 4 == 0)
        legend_parse(&options.legend,
                     "wall=1,floor=0,target=2,crate=3,player=4,player=\xF0\x9F\x99\x82", &error);
    Collection *collection = collection_new();
    if (size % 3 == 0)
        collection_accept_bare(collection);
    if (read_levels(collection, "input", (const char *)data, size, &options, &error) != READ_OK)
        require(error.length > 0 && collection_count(collection) == 0, "a refusal says why");
    require_clean(text_string(&error), false);
    require_clean(collection_warnings(collection), true);
    for (size_t i = 0; i < collection_count(collection); i++)
        check_level(collection, i);
    if (collection_extent(collection).strings < ROUNDTRIP_MAX_BYTES) {
        for (Format format = FORMAT_XSB; format <= FORMAT_RLE; format++) {
            const char *difference = roundtrip_check(collection, format);
            require(!difference, difference);
        }
    }
    collection_free(collection);
    text_free(&error);
    check_rewriting((const char *)data, size);
    return 0;
}
