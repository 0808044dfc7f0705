/* Decoding one file, and handing it to the reader that its content calls for. */
#include "formats/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "formats/bytes/unpack.h"
#include "formats/json_levels.h"
#include "formats/model/limits.h"
#include "formats/model/placing.h"
#include "formats/slc.h"
#include "formats/text/grid.h"
#include "formats/text/html.h"
#include "formats/text/script.h"
#include "formats/text/snapshots.h"
#include "formats/text/sok.h"

#define NOT_TEXT "no levels found: this is not text"

/* The file being read. */
typedef struct {
    Collection *collection;
    const char *name;
    const ReadOptions *options;
    const Legend *legend; /* NULL if there is none */
    const PageText *page; /* NULL, or the web page whose text is being read */
    bool may_be_script;
    Extent before;
    Problem problem;
    Problem doubt; /* about its encoding; the line is 0 if there is none */
} Document;

static Document begin(Collection *collection, const char *name, const ReadOptions *options)
{
    static const ReadOptions usual;
    options = options ? options : &usual;
    return (Document){.collection = collection,
                      .name = name,
                      .options = options,
                      .legend = options->legend.count > 0 ? &options->legend : NULL,
                      .may_be_script = !options->as_written,
                      .before = collection_extent(collection)};
}

static ReadResult refuse(Document *document, ReadResult result, uint32_t line, const char *cause)
{
    problem_set(&document->problem, line, "%s", cause);
    return result;
}

static ReadResult refuse_size(Document *document)
{
    return refuse(document, READ_FAILED, 0, collection_room(document->collection).refusal);
}

/* Takes out what the file has added. The work that it took still counts toward the limit. */
static void take_back(Document *document)
{
    document->before.spent = collection_extent(document->collection).spent;
    collection_cut(document->collection, document->before);
}

static ReadResult finish(Document *document, ReadResult result, Text *error)
{
    if (result != READ_OK) {
        problem_format(error, document->name, document->problem.line, document->problem.cause);
        take_back(document);
    } else if (document->doubt.line > 0) {
        collection_warn_at(document->collection, document->name, document->doubt.line,
                           document->doubt.cause);
    }
    return result;
}

static ReadResult decode(Document *document, Text *text, const char *bytes, size_t length)
{
    if (!collection_spend(document->collection, length))
        return refuse_size(document);
    const char *fault =
        decode_file(text, bytes, length, &document->options->encoding, &document->doubt);
    return fault ? refuse(document, READ_FAILED, 0, fault) : READ_OK;
}

static size_t levels_added(const Document *document)
{
    return collection_count(document->collection) - document->before.levels;
}

/* Stray moves count only where bare solutions are wanted. */
static ReadResult check_found(Document *document, const char *otherwise)
{
    const bool found = levels_added(document) > 0 ||
                       (collection_accepts_bare(document->collection) &&
                        collection_bare_count(document->collection) > document->before.bare);
    return found ? READ_OK : refuse(document, READ_NO_LEVELS, 0, otherwise);
}

/* Counts the playable levels that the file has added, but no further than `enough`. */
static size_t count_playable(const Document *document, size_t enough)
{
    size_t count = 0;
    for (size_t i = 0; i < levels_added(document) && count < enough; i++) {
        const Entry entry = collection_entry(document->collection, document->before.levels + i);
        Level *level = entry_level(&entry, &(Problem){0});
        count += level != NULL;
        level_free(level);
    }
    return count;
}

/* Whether plain text was a fair reading of a file that set out to be something else. */
static bool all_playable(const Document *document)
{
    return levels_added(document) > 0 &&
           count_playable(document, SIZE_MAX) == levels_added(document);
}

static StrayScan begin_scan(const Document *document, const char *text)
{
    return (StrayScan){.collection = document->options->as_written ? NULL : document->collection,
                       .file = document->name,
                       .at = text,
                       .line = 1,
                       .nearest = document->before.levels};
}

/* Reads text that has no board. With `labelled` false, only stray moves are looked for. */
static bool read_snapshots(const Document *document, const char *text, bool bare, bool labelled)
{
    const Span lines = {text, text + strlen(text), 1, 0};
    StrayScan strays = begin_scan(document, text);
    const SnapshotSink sink = {document->collection, document->name, bare, &strays};
    return (!labelled || snapshots_read(&sink, item_first_announced(lines), lines)) &&
           strays_scan_to(&strays, ALL_LINES);
}

static bool read_boards(const Document *document, const char *text)
{
    Text translated = {0};
    StrayScan strays = begin_scan(document, text);
    const bool fits = (!document->legend || grid_translate(document->legend, text, &translated)) &&
                      sok_read(document->collection, document->name,
                               document->legend ? text_string(&translated) : text, &strays) &&
                      (levels_added(document) == 0 || strays_scan_to(&strays, ALL_LINES));
    text_free(&translated);
    return fits;
}

static void map_lines(const Document *document, const PageText *page)
{
    collection_map_lines(document->collection, page ? page->source_lines : NULL,
                         page ? page->line_count : 0);
}

/* Reads the boards in the text's string literals, if that gives more playable levels than have been
 * read from it as it stands. */
static bool try_as_script(Document *document, const char *text)
{
    PageText script = {0};
    bool fits = true;
    if (document->may_be_script && script_to_text(&script, text)) {
        const PageText *page = document->page;
        for (size_t i = 0; page && i < script.line_count; i++)
            if (script.source_lines[i] <= page->line_count)
                script.source_lines[i] = page->source_lines[script.source_lines[i] - 1];
        const size_t as_text = count_playable(document, SIZE_MAX);
        take_back(document);
        map_lines(document, &script);
        fits = read_boards(document, text_string(&script.text));
        map_lines(document, page);
        if (fits && count_playable(document, as_text + 1) <= as_text) {
            take_back(document);
            fits = read_boards(document, text);
        }
    }
    html_free(&script);
    return fits;
}

static ReadResult read_text(Document *document, const char *text)
{
    bool fits = read_boards(document, text) && try_as_script(document, text);
    if (fits && levels_added(document) == 0 && collection_accepts_bare(document->collection))
        fits = read_snapshots(document, text, true, snapshots_fill(text));
    if (!fits)
        return refuse_size(document);
    if (check_found(document, "no levels found") == READ_OK)
        return READ_OK;
    const uint32_t grid = grid_find(text);
    if (grid == 0)
        return READ_NO_LEVELS;
    return refuse(document, READ_FAILED, grid,
                  document->legend
                      ? "no levels found: this grid's characters are not those in --legend"
                      : "no levels found: to read this grid, say what its characters mean "
                        "with --legend wall=1,floor=0,...");
}

static ReadResult read_page(Document *document, const char *html)
{
    PageText page = {0};
    ReadResult result = READ_FAILED;
    if (html_to_text(&page, html)) {
        map_lines(document, document->page = &page);
        result = read_text(document, text_string(&page.text));
        map_lines(document, document->page = NULL);
    } else {
        problem_set(&document->problem, 0, INPUT_TOO_LARGE);
    }
    html_free(&page);
    return result;
}

/* Program source often looks like JSON but for a comma, and its boards can be read as text. */
static ReadResult read_json(Document *document, const char *text)
{
    Problem problem;
    const JsonResult json = json_levels_read(document->collection, begin_scan(document, ""), text,
                                             document->legend, &problem);
    if (json == JSON_READ && check_found(document, "") == READ_OK)
        return READ_OK;
    if (json == JSON_PAST_LIMIT)
        return refuse(document, READ_FAILED, problem.line, problem.cause);

    document->may_be_script &= json != JSON_DAMAGED;
    const size_t read_as_json = levels_added(document);
    take_back(document);
    const ReadResult result = read_text(document, text);
    const bool fair =
        result == READ_OK && all_playable(document) && levels_added(document) >= read_as_json;
    if (json == JSON_READ)
        return fair || result == READ_FAILED
                   ? result
                   : refuse(document, READ_NO_LEVELS, 0, "no levels found in this JSON");
    if (!fair)
        return refuse(document, READ_FAILED, problem.line, problem.cause);
    if (!document->legend) /* a grid in brackets does not claim to be JSON */
        collection_warn_at(document->collection, document->name, problem.line,
                           "this is not valid JSON, so it was read as plain text");
    return READ_OK;
}

static bool is_xml(const char *text)
{
    return scan_starts(text + strspn(text, " \t\n"), "<?xml");
}

/* The moves in an element are taken to be for the level that they are in, or that they follow. */
static ReadResult read_slc(Document *document, const char *text)
{
    if (!slc_read(document->collection, document->name, text, &document->problem))
        return READ_FAILED;
    const size_t count = collection_count(document->collection);
    for (StrayScan strays = begin_scan(document, text); strays.nearest < count; strays.nearest++) {
        const size_t next = strays.nearest + 1;
        if (!strays_scan_to(&strays, next < count
                                         ? collection_entry(document->collection, next).line
                                         : ALL_LINES))
            return refuse_size(document);
    }
    return check_found(document, "no levels found");
}

static ReadResult read_decoded(Document *document, const char *text)
{
    if (slc_detect(text))
        return read_slc(document, text);
    if (json_levels_detect(text))
        return read_json(document, text);
    if (html_detect(text))
        return read_page(document, text);
    const ReadResult result = read_text(document, text);
    if (is_xml(text) && !all_playable(document) &&
        (result != READ_OK || levels_added(document) > 0))
        return refuse(document, READ_NO_LEVELS, 0, "no levels found: this is XML, but not SLC");
    return result;
}

/* NULL, or why the bytes need not be read at all. */
static const char *why_not_text(const char *bytes, size_t length)
{
    if (length == 0)
        return "no levels found: it is empty";
    if (length >= 6 && memcmp(bytes, "Rar!\x1A\x07", 6) == 0)
        return "no levels found: this is a RAR archive, so unpack it first";
    const bool is_pdf = length >= 5 && memcmp(bytes, "%PDF-", 5) == 0;
    return is_pdf || decode_is_binary(bytes, length) ? NOT_TEXT : NULL;
}

/* A file may start as text and go on as binary data, in which anything can look like a row. */
static bool is_noise(const Document *document, const char *bytes, size_t length)
{
    enum { STRIDE = 2048 };
    if (levels_added(document) > 0 && count_playable(document, 1) > 0)
        return false;
    for (size_t offset = 0; offset < length; offset += STRIDE)
        if (decode_is_binary(bytes + offset, length - offset))
            return true;
    return false;
}

static void place_solutions(const Document *document, size_t first_level)
{
    if (!document->options->as_written && first_level < collection_count(document->collection))
        placing_settle(document->collection, document->name, first_level, document->before.bare);
}

ReadResult document_read(Collection *collection, const char *name, const char *bytes, size_t length,
                         const ReadOptions *options, Text *error)
{
    Document document = begin(collection, name, options);
    const char *not_text = length > INPUT_MAX_BYTES ? NULL : why_not_text(bytes, length);
    Text text = {0};
    ReadResult result = not_text ? refuse(&document, READ_NO_LEVELS, 0, not_text)
                                 : decode(&document, &text, bytes, length);
    if (result == READ_OK)
        result = read_decoded(&document, text_string(&text));
    if (result == READ_OK && is_noise(&document, bytes, length))
        result = refuse(&document, READ_NO_LEVELS, 0, NOT_TEXT);
    if (result == READ_OK)
        place_solutions(&document, document.before.levels);
    text_free(&text);
    return finish(&document, result, error);
}

ReadResult document_read_solutions(Collection *collection, const char *name, const char *bytes,
                                   size_t length, const ReadOptions *options, bool bare,
                                   Text *error)
{
    Document document = begin(collection, name, options);
    Text text = {0};
    ReadResult result = decode(&document, &text, bytes, length);
    if (result == READ_OK && !read_snapshots(&document, text_string(&text), bare, true))
        result = refuse_size(&document);
    if (result == READ_OK && !bare)
        place_solutions(&document, document.before.levels - 1);
    text_free(&text);
    const Extent after = collection_extent(collection);
    if (result == READ_OK && after.solutions == document.before.solutions &&
        after.bare == document.before.bare && after.warnings == document.before.warnings)
        result = refuse(&document, READ_FAILED, 0, "no moves found");
    return finish(&document, result, error);
}

static const char *why_not_plain(const char *text)
{
    if (slc_detect(text))
        return "SLC";
    if (json_levels_detect(text))
        return "JSON";
    if (html_detect(text))
        return "a web page";
    return is_xml(text) ? "XML" : NULL;
}

/* Unicode's own line separators end a line for the reader, but not for decode_line_offsets(). */
static bool lines_match(const char *text, const char *bytes, size_t length)
{
    uint32_t lines = 1;
    for (const char *at = strchr(text, '\n'); at; at = strchr(at + 1, '\n'))
        lines++;
    return lines == decode_form(bytes, length, &(Encoding){0}).lines;
}

const char *document_why_not_editable(const char *bytes, size_t length, const Encoding *encoding)
{
    if (unpack_detect(bytes, length))
        return "compressed, or an archive";
    if (length > 0 && why_not_text(bytes, length))
        return "not text";
    Text text = {0};
    const char *why = decode_file(&text, bytes, length, encoding, &(Problem){0})
                          ? "not readable as text"
                          : why_not_plain(text_string(&text));
    if (!why && !lines_match(text_string(&text), bytes, length))
        why = "text with Unicode line separators";
    text_free(&text);
    return why;
}
