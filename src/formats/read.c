/* Bytes to levels: uncompress, decode, and hand to the reader that the content calls for. */
#include "formats/read.h"

#include <string.h>

#include "base/memory.h"
#include "formats/bytes/decode.h"
#include "formats/bytes/gzip.h"
#include "formats/model/limits.h"
#include "formats/model/moves.h"
#include "formats/slc.h"
#include "formats/text/grid.h"
#include "formats/text/snapshots.h"
#include "formats/text/sok.h"

/* A download may be compressed twice; a file that holds itself must not go on for ever. */
enum { GZIP_MAX_LAYERS = 3 };

/* Returns NULL, or what is wrong. */
static const char *prepare(Text *text, Collection *collection, const char *bytes, size_t length)
{
    const char *fault = length > INPUT_MAX_BYTES ? INPUT_TOO_LARGE : NULL;
    Text plain = {0};
    for (int layer = 0; !fault && layer < GZIP_MAX_LAYERS && gzip_detect(bytes, length); layer++) {
        Text inner = {0};
        fault = gzip_expand(&inner, bytes, length);
        text_free(&plain);
        plain = inner;
        bytes = text_string(&plain);
        length = plain.length;
    }
    if (!fault)
        fault = collection_spend(collection, length) ? decode_text(text, bytes, length)
                                                     : INPUT_TOO_LARGE;
    text_free(&plain);
    return fault;
}

static const char *why_no_levels(const char *bytes, size_t length)
{
    static const char *const archives[] = {"PK\3\4", "7z\xBC\xAF", "Rar!",
                                           "BZh9",   "\3757zXZ",   "\x28\xB5\x2F\xFD"};
    for (size_t i = 0; i < COUNT_OF(archives); i++)
        if (length >= 4 && memcmp(bytes, archives[i], 4) == 0)
            return "no levels found: this is an archive, so unpack it first";
    return length == 0 ? "no levels found: it is empty" : "no levels found";
}

static bool read_plain(Collection *collection, const char *name, const char *text,
                       const Legend *legend, Problem *problem)
{
    const size_t before = collection_count(collection);
    bool fits;
    if (legend && legend->count > 0) {
        Text translated = {0};
        fits = grid_translate(legend, text, &translated) &&
               sok_read(collection, name, text_string(&translated));
        text_free(&translated);
    } else {
        fits = sok_read(collection, name, text);
    }
    if (!fits)
        return problem_set(problem, 0, INPUT_TOO_LARGE);
    const uint32_t grid = collection_count(collection) == before ? grid_find(text) : 0;
    return grid == 0 ||
           problem_set(problem, grid,
                       legend && legend->count > 0
                           ? "no levels found: this grid's characters are not those in --legend"
                           : "no levels found: to read this grid, say what its characters mean "
                             "with --legend wall=1,floor=0,...");
}

/* Adds the solutions in decoded text that has no board. False if they pass the limit on input. */
static bool read_snapshots(Collection *collection, const char *name, const Text *text,
                           SnapshotSink add)
{
    const Span lines = {text_string(text), text_string(text) + text->length, 1, 0};
    return snapshots_read(collection, name, item_first_announced(lines), lines, add);
}

ReadResult read_levels(Collection *collection, const char *name, const char *bytes, size_t length,
                       const Legend *legend, Text *error)
{
    const Extent before = collection_extent(collection);
    Text text = {0};
    Problem problem;
    const char *fault = prepare(&text, collection, bytes, length);
    bool sound;
    if (fault)
        sound = problem_set(&problem, 0, "%s", fault);
    else if (slc_detect(text_string(&text)))
        sound = slc_read(collection, name, text_string(&text), &problem);
    else
        sound = read_plain(collection, name, text_string(&text), legend, &problem);
    if (sound && collection_count(collection) == before.levels &&
        collection_accepts_bare(collection) && snapshots_fill(text_string(&text)))
        sound = read_snapshots(collection, name, &text, collection_add_bare) ||
                problem_set(&problem, 0, INPUT_TOO_LARGE);
    text_free(&text);
    if (sound && (collection_count(collection) > before.levels ||
                  collection_bare_count(collection) > before.bare))
        return READ_OK;

    if (sound)
        problem_set(&problem, 0, "%s", why_no_levels(bytes, length));
    problem_format(error, name, problem.line, problem.cause);
    collection_cut(collection, before);
    return sound ? READ_NO_LEVELS : READ_FAILED;
}

ReadResult read_solutions(Collection *collection, const char *name, const char *bytes,
                          size_t length, Text *error)
{
    const Extent before = collection_extent(collection);
    Text text = {0};
    const char *fault = prepare(&text, collection, bytes, length);
    if (!fault && !read_snapshots(collection, name, &text, collection_add_solution))
        fault = INPUT_TOO_LARGE;
    text_free(&text);
    const Extent after = collection_extent(collection);
    if (!fault && (after.solutions > before.solutions || after.warnings > before.warnings))
        return READ_OK;
    problem_format(error, name, 0, fault ? fault : "no moves found");
    collection_cut(collection, before);
    return READ_FAILED;
}

/* The moves of the first forward solution or saved game in the collection's bare solutions. */
static const char *take_first_bare(Text *moves, const Collection *collection)
{
    for (size_t i = 0; i < collection_bare_count(collection); i++) {
        const Solution solution = collection_bare_solution(collection, i);
        if (solution.reverse || solution.fault)
            continue;
        text_add_bytes(moves, solution.moves, solution.cursor);
        return NULL;
    }
    return "no moves for forward play";
}

const char *read_moves(Text *moves, const char *bytes, size_t length)
{
    const char *fault = moves_parse(moves, bytes, length, NULL);
    if (!fault)
        return NULL;
    Collection *collection = collection_new();
    collection_accept_bare(collection);
    Text error = {0};
    if (read_levels(collection, "", bytes, length, NULL, &error) == READ_OK) {
        if (collection_count(collection) > 0)
            fault = "this is a level, not moves alone";
        else if (!collection_bare_solution(collection, 0).fault)
            fault = take_first_bare(moves, collection);
    }
    text_free(&error);
    collection_free(collection);
    return fault;
}
