/* Levels in JSON, through jansson. A board is an array of rows or one string, at any depth, and the
 * object around it may give its title, author, notes and solutions. */
#include "formats/json_levels.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/bytes/decode.h"
#include "formats/model/limits.h"
#include "formats/model/moves.h"
#include "formats/text/grid.h"
#include "formats/text/rows.h"

#define BLANKS " \t\n"

typedef struct {
    Collection *collection;
    const char *file;
    StrayScan strays;
    const Legend *legend;
    bool fits; /* within the limit on input */

    /* jansson keeps no positions. So the line of each array and object is noted beforehand, in the
     * order in which they open, and the walk meets them in that same order. */
    uint32_t *lines;
    size_t line_count, line_capacity, met;
    uint32_t line; /* of the one met last */

    Rows rows;
    size_t bad_row; /* of the board, from 1: the first that is no row at all; or 0 */
    Text board, title, author, notes;
} JsonReader;

/* Steps over what may stand around a value: blanks, Markdown fences, and lines of comment. */
static const char *skip_to_value(const char *at, uint32_t *line)
{
    for (;;) {
        if (*at && strchr(BLANKS, *at))
            *line += *at++ == '\n';
        else if (strncmp(at, "```", 3) == 0 || strncmp(at, "//", 2) == 0)
            at += scan_line_length(at);
        else
            return at;
    }
}

bool json_levels_detect(const char *text)
{
    text = skip_to_value(text, &(uint32_t){0});
    if (*text == '"') { /* a board as one string */
        const size_t length = strcspn(text + 1, "\"\n");
        const char *escape = memchr(text + 1, '\\', length);
        return escape && (escape[1] == 'n' || escape[1] == 'r') && memchr(text + 1, '#', length);
    }
    size_t arrays = 0;
    for (; *text == '['; text += 1 + strspn(text + 1, BLANKS))
        arrays++;
    if (*text == '{')
        return text[1 + strspn(text + 1, BLANKS)] == '"';
    return (arrays > 0 && *text == '"') || (arrays > 1 && *text >= '0' && *text <= '9');
}

/* Finding boards. */

static bool is_container(const json_t *value)
{
    return json_is_array(value) || json_is_object(value);
}

/* The value if it is a whole number from 0 to `most`, or else -1. */
static int32_t small_number(const json_t *value, int32_t most)
{
    const double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number <= most && !(number > (int32_t)number) ? (int32_t)number : -1;
}

/* The value of a key that is in small letters or starts with a capital. `object` may be NULL. */
static const json_t *member(const json_t *object, const char *key)
{
    char capital[16];
    snprintf(capital, sizeof capital, "%c%s", key[0] - 'a' + 'A', key + 1);
    const json_t *value = json_object_get(object, key);
    return value ? value : json_object_get(object, capital);
}

/* Appends a row that is a string, or an array of single characters or digits. */
static bool add_row(Text *text, const json_t *row)
{
    if (json_is_string(row)) {
        text_add(text, json_string_value(row));
        return true;
    }
    for (size_t i = 0; i < json_array_size(row); i++) {
        const json_t *cell = json_array_get(row, i);
        const char *at = json_string_value(cell), *end = at ? at + strlen(at) : NULL;
        if (small_number(cell, 9) >= 0)
            text_add_char(text, (char)('0' + small_number(cell, 9)));
        else if (at && *at && legend_next_symbol(&at, end) && at == end)
            text_add(text, json_string_value(cell));
        else
            return false;
    }
    return json_array_size(row) > 0;
}

/* A string with several rows in it is a board, so an array of such strings is a list of boards. */
static bool holds_several_rows(const char *string)
{
    const char *newline = strchr(string, '\n');
    return (newline && newline[1]) || strchr(string, '|') != strrchr(string, '|');
}

/* Whether the value stands where a row was lost: it is no string or list, or a list with a null. */
static bool is_lost_row(const json_t *value)
{
    bool has_null = false;
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (is_container(json_array_get(value, i)))
            return false;
        has_null |= json_is_null(json_array_get(value, i));
    }
    return has_null || !(json_is_string(value) || is_container(value));
}

static bool add_rows(JsonReader *reader, Text *text, const json_t *value)
{
    if (json_is_string(value)) {
        text_add(text, json_string_value(value));
        return holds_several_rows(json_string_value(value));
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        const size_t start = text->length;
        if (is_lost_row(json_array_get(value, i))) {
            reader->bad_row = reader->bad_row ? reader->bad_row : i + 1;
            continue;
        }
        if (!add_row(text, json_array_get(value, i)) ||
            holds_several_rows(text_string(text) + start))
            return false;
        if (text->length == start || text->bytes[text->length - 1] != '\n')
            text_add_char(text, '\n');
    }
    return json_is_array(value) && (text->length > 0 || reader->bad_row == 0);
}

/* Appends the rows of a board that is one long row, in an object that gives its width. */
static bool add_flat_rows(Text *text, const json_t *value, const json_t *object)
{
    static const char *const keys[] = {"width", "columns", "cols", "w"};
    int32_t width = -1;
    for (size_t i = 0; i < COUNT_OF(keys) && width < 0; i++)
        width = small_number(member(object, keys[i]), INT16_MAX);
    Text flat = {0};
    size_t squares = 0;
    if (width > 2 && add_row(&flat, value) && !holds_several_rows(text_string(&flat))) {
        for (const char *at = text_string(&flat), *end = at + flat.length; at < end;) {
            const char *start = at;
            legend_next_symbol(&at, end);
            text_add_bytes(text, start, (size_t)(at - start));
            text_add(text, ++squares % (size_t)width == 0 ? "\n" : "");
        }
    }
    text_free(&flat);
    if (squares > 2 * (size_t)width)
        return true;
    text_cut(text, 0);
    return false;
}

/* Whether a value is a board, whose lines are then in `reader->board`. Under our own key, "rows",
 * any array of rows is one, so that an unplayable level keeps its number. `object` is NULL, or has
 * the value as a member. */
static bool take_board(JsonReader *reader, const json_t *object, const char *key,
                       const json_t *value)
{
    if (strcasecmp(key, "notes") == 0 || strcasecmp(key, "comment") == 0 ||
        strcasecmp(key, "description") == 0)
        return false;
    Text given = {0}, decoded = {0};
    text_cut(&reader->board, 0);
    reader->bad_row = 0;
    const bool rows =
        (add_flat_rows(&given, value, object) || add_rows(reader, &given, value)) &&
        !decode_text(reader->legend ? &decoded : &reader->board, text_string(&given),
                     given.length) &&
        (!reader->legend || grid_translate(reader->legend, text_string(&decoded), &reader->board));
    text_free(&given);
    text_free(&decoded);
    if (!rows || (strcmp(key, "rows") == 0 && !json_is_array(json_array_get(value, 0))))
        return rows;
    const Span board = span_of_board(text_string(&reader->board), 1);
    return board.start != board.end;
}

/* Adding levels. */

static const char *string_member(const json_t *object, const char *key)
{
    const char *string = json_string_value(member(object, key));
    return string ? string : "";
}

/* Sets the reader's title, author and notes from an object, which may be NULL. */
static void take_heading(JsonReader *reader, const json_t *object)
{
    const char *title = string_member(object, "title"), *author = string_member(object, "author");
    title = *title ? title : string_member(object, "name");
    unicode_set_label(&reader->title, title, strlen(title));
    unicode_set_label(&reader->author, author, strlen(author));
    text_cut(&reader->notes, 0);
    const char *notes = string_member(object, "notes");
    unicode_add_lines(&reader->notes, *notes ? notes : string_member(object, "description"));
}

/* The other keys show when an object is the output of solve, optimize or generate. */
static FoundBy found_by(const json_t *object)
{
    static const char *const keys[] = {"solver", "optimal", "seconds", "seed"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (member(object, keys[i]))
            return FOUND_BY_PROGRAM;
    return json_is_true(member(object, "aided")) ? FOUND_WITH_HELP : FOUND_BY_PLAYER;
}

static void add_solution(JsonReader *reader, const json_t *object, const char *written, bool bare)
{
    if (!written || !*written || !reader->fits)
        return;
    Text moves = {0};
    Solution solution = {.file = reader->file, .line = reader->line, .found_by = found_by(object)};
    solution.fault = moves_parse(&moves, written, strlen(written), NULL);
    if (solution.fault && !strpbrk(written, "*[{") && strays_are_all(&moves, written))
        solution.fault = NULL;
    solution.moves = text_string(&moves);
    solution.cursor = moves.length;
    (bare ? collection_add_bare : collection_add_solution)(reader->collection, &solution);
    reader->fits =
        collection_spend(reader->collection, moves.length > strlen(written) ? moves.length : 0);
    text_free(&moves);
}

static void add_solutions(JsonReader *reader, const json_t *object, bool bare)
{
    add_solution(reader, object, string_member(object, "solution"), bare);
    const json_t *list = member(object, "solutions");
    for (size_t i = 0; i < json_array_size(list); i++)
        add_solution(reader, object, json_string_value(json_array_get(list, i)), bare);
}

/* Looks for moves in a string, or in the strings of an array. */
static void scan_strings(JsonReader *reader, const char *key, const json_t *value)
{
    Text text = {0};
    const size_t count = json_is_array(value) ? json_array_size(value) : 1;
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        text_add(&text, json_is_string(item) ? "\"" : ":");
        unicode_add_clean(&text, json_is_string(item) ? json_string_value(item) : "",
                          json_string_length(item));
    }
    StrayScan scan = reader->strays;
    scan.at = text_string(&text);
    scan.line = reader->line;
    if (notes_found_by(key, NULL) > scan.found_by)
        scan.found_by = notes_found_by(key, NULL);
    reader->fits = reader->fits && strays_scan_to(&scan, ALL_LINES);
    text_free(&text);
}

/* Adds the board that take_board() found, with what `object` says of it, or else with `title`. */
static void add_level(JsonReader *reader, const json_t *object, const char *title)
{
    for (const char *row = text_string(&reader->board); *row;) {
        const char *end = row + scan_line_length(row);
        rows_add(&reader->rows, row, row, end, reader->line);
        row = *end ? end + 1 : end;
    }
    take_heading(reader, object);
    if (!object)
        unicode_set_label(&reader->title, title, strlen(title));
    Entry entry = {.title = text_string(&reader->title),
                   .author = text_string(&reader->author),
                   .notes = text_string(&reader->notes),
                   .file = reader->file,
                   .line = reader->line};
    const size_t expansion = rows_finish(&reader->rows, &entry);
    Text warning = {0};
    const char *doubt = string_member(object, "warning");
    unicode_set_label(&warning, doubt, strlen(doubt));
    entry.warning = warning.length > 0 ? warning.bytes : entry.warning;
    Problem lost;
    if (reader->bad_row > 0) {
        problem_set(&lost, reader->line, "row %zu is null, or is not a row of squares",
                    reader->bad_row);
        entry.fault = lost.cause;
        entry.fault_line = lost.line;
    }
    entry_inspect(&entry, NULL);
    reader->strays.nearest = collection_count(reader->collection);
    collection_add(reader->collection, &entry);
    text_free(&warning);
    reader->fits = reader->fits && collection_spend(reader->collection, expansion);
    add_solutions(reader, object, false);
}

/* Walking a value. measure() has bounded its depth. */

static void meet(JsonReader *reader, const json_t *value)
{
    if (is_container(value) && reader->met < reader->line_count)
        reader->line = reader->lines[reader->met++];
}

/* Meets a board, and its rows if they are arrays, without changing the line from the board's. */
static void meet_board(JsonReader *reader, const json_t *board)
{
    meet(reader, board);
    for (size_t i = 0; i < json_array_size(board); i++)
        reader->met += json_is_array(json_array_get(board, i));
}

static void walk(JsonReader *reader, const char *key, json_t *value);

/* Whether add_solutions() takes all that the value holds. */
static bool holds_solutions(const json_t *object, const json_t *value)
{
    return json_is_string(value)
               ? value == member(object, "solution")
               : value == member(object, "solutions") && json_is_string(json_array_get(value, 0));
}

/* An object with one board describes that level. With several, their keys are their titles. */
static void walk_object(JsonReader *reader, json_t *object)
{
    const char *key, *last = NULL;
    json_t *value;
    size_t boards = 0;
    json_object_foreach(object, key, value)
    {
        if (take_board(reader, object, key, value)) {
            boards++;
            last = key;
        }
    }
    if (boards != 1 && reader->met == 1) { /* the outermost object describes the collection */
        take_heading(reader, object);
        collection_describe(reader->collection, &(Heading){.title = text_string(&reader->title),
                                                           .author = text_string(&reader->author),
                                                           .notes = text_string(&reader->notes)});
    }
    if (boards == 0 && json_is_null(json_object_get(object, "rows"))) {
        text_cut(&reader->board, 0);
        reader->bad_row = 1;
        add_level(reader, object, "");
        boards = 1;
    } else if (boards == 1) {
        reader->strays.nearest = collection_count(reader->collection);
    }
    const bool bare = boards == 0 && collection_accepts_bare(reader->collection);
    if (bare)
        add_solutions(reader, object, true);
    const FoundBy outer = reader->strays.found_by;
    reader->strays.found_by = found_by(object) > outer ? found_by(object) : outer;
    json_object_foreach(object, key, value)
    {
        if (reader->fits && (boards > 1 || key == last) && take_board(reader, object, key, value)) {
            meet_board(reader, value);
            add_level(reader, boards == 1 ? object : NULL, key);
        } else if ((bare || boards == 1) && holds_solutions(object, value)) {
            meet_board(reader, value);
        } else if (json_is_string(value)) {
            scan_strings(reader, key, value);
        } else {
            walk(reader, key, value);
        }
    }
    reader->strays.found_by = outer;
}

static void walk(JsonReader *reader, const char *key, json_t *value)
{
    if (!reader->fits)
        return;
    if (!json_is_object(value) && take_board(reader, NULL, key, value)) {
        meet_board(reader, value);
        add_level(reader, NULL, "");
        return;
    }
    meet(reader, value);
    if (json_is_object(value))
        walk_object(reader, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        walk(reader, key, json_array_get(value, i));
    if (json_is_array(value))
        scan_strings(reader, key, value);
}

/* Parsing. */

/* Where the string that opens at `at` closes, or else where its line ends. */
static const char *string_end(const char *at)
{
    for (at++; *at && *at != '"' && *at != '\n'; at++)
        at += *at == '\\' && at[1] && at[1] != '\n';
    return at;
}

/* Finds the end of the value at `*at`, before jansson spends memory on it. Steps past it, counting
 * lines. Returns NULL, or the limit that it passes. */
static const char *measure(JsonReader *reader, const char **at, uint32_t *line)
{
    size_t depth = 0, values = 0;
    reader->line_count = reader->met = 0;
    do {
        const char character = **at;
        if (character == '"') {
            *at = string_end(*at);
            if (**at != '"')
                break;
        } else if (character == '[' || character == '{') {
            reader->lines = memory_grow(reader->lines, &reader->line_capacity,
                                        reader->line_count + 1, sizeof *reader->lines);
            reader->lines[reader->line_count++] = *line;
            depth++;
        } else if ((character == ']' || character == '}') && depth > 0) {
            depth--;
        }
        *line += character == '\n';
        values += character == ',' || character == '[' || character == '{';
        if (depth > JSON_MAX_DEPTH || values > JSON_MAX_VALUES)
            return depth > JSON_MAX_DEPTH ? JSON_TOO_DEEP : JSON_TOO_MANY;
        ++*at;
    } while (**at && depth > 0);
    return NULL;
}

static JsonResult read_value(JsonReader *reader, const char **at, uint32_t *line, Problem *problem)
{
    const char *start = *at;
    reader->line = *line;
    const char *limit = measure(reader, at, line);
    if (limit) {
        problem_set(problem, *line, "%s", limit);
        return JSON_PAST_LIMIT;
    }
    json_error_t error;
    json_t *value = json_loadb(start, (size_t)(*at - start),
                               JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL |
                                   JSON_ALLOW_NUL,
                               &error);
    if (!value) {
        const char *near = strstr(error.text, " near "); /* what follows is the file's own text */
        problem_set(problem, reader->line + (error.line > 1 ? (uint32_t)error.line - 1 : 0),
                    "bad JSON: %.*s",
                    (int)(near ? (size_t)(near - error.text) : strlen(error.text)), error.text);
        const enum json_error_code code = json_error_code(&error);
        return code == json_error_premature_end_of_input || code == json_error_duplicate_key
                   ? JSON_DAMAGED
                   : JSON_MALFORMED;
    }
    collection_describe(reader->collection, &(Heading){0});
    walk(reader, "", value);
    json_decref(value);
    if (!reader->fits)
        problem_set(problem, 0, "%s", collection_room(reader->collection).refusal);
    return reader->fits ? JSON_READ : JSON_PAST_LIMIT;
}

JsonResult json_levels_read(Collection *collection, StrayScan strays, const char *text,
                            const Legend *legend, Problem *problem)
{
    JsonReader reader = {.collection = collection,
                         .file = strays.file,
                         .strays = strays,
                         .legend = legend,
                         .fits = true};
    JsonResult result = JSON_READ;
    for (uint32_t line = 1; result == JSON_READ && *(text = skip_to_value(text, &line));)
        result = read_value(&reader, &text, &line, problem);
    free(reader.lines);
    rows_free(&reader.rows);
    text_free(&reader.board);
    text_free(&reader.title);
    text_free(&reader.author);
    text_free(&reader.notes);
    return result;
}
