/* Building JSON values with jansson, and writing them a line each. */
#include "cli/batch/jsonl.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "cli/batch/output.h"
#include "cli/options/status.h"
#include "formats/model/solution.h"
#include "rules/identity.h"

/* Takes the result of a jansson call that can fail only for want of memory. */
static void check(int result)
{
    if (result != 0) {
        output_complain("out of memory");
        exit(STATUS_TROUBLE);
    }
}

static json_t *clean_string(const char *bytes, size_t length)
{
    Text clean = {0};
    unicode_add_clean(&clean, bytes, length);
    json_t *string = json_stringn_nocheck(text_string(&clean), clean.length);
    text_free(&clean);
    return string;
}

json_t *jsonl_string(const char *string)
{
    return string ? clean_string(string, strlen(string)) : json_null();
}

json_t *jsonl_number(uint64_t number)
{
    return json_integer((json_int_t)number);
}

json_t *jsonl_id(const Level *level)
{
    if (!level)
        return json_null();
    const PuzzleIdText id = identity_text(identity_of(level));
    return json_string(id.text);
}

json_t *jsonl_square(const Level *level, Square square)
{
    return json_pack("[ii]", (int)level_column(level, square), (int)level_row(level, square));
}

json_t *jsonl_squares(const Level *level, const Square *squares, int32_t count)
{
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++)
        jsonl_append(array, jsonl_square(level, squares[i]));
    return array;
}

json_t *jsonl_crates(const Level *level, const Position *position)
{
    json_t *array = json_array();
    for (Square square = 0; square < level_squares(level); square++)
        if (position_has_crate(position, square))
            jsonl_append(array, jsonl_square(level, square));
    return array;
}

json_t *jsonl_targets(const Level *level)
{
    json_t *array = json_array();
    for (Square square = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_TARGET))
            jsonl_append(array, jsonl_square(level, square));
    return array;
}

json_t *jsonl_lines(const char *lines)
{
    json_t *array = json_array();
    while (*lines) {
        const size_t length = scan_line_length(lines);
        jsonl_append(array, clean_string(lines, length));
        lines = scan_next_line(lines);
    }
    return array;
}

json_t *jsonl_map(const Level *level)
{
    Text rows = {0};
    for (Square square = 0; square < level_squares(level); square++) {
        text_add_char(&rows, level_has(level, square, TILE_FLOOR) ? '.' : '#');
        if (level_column(level, square) == level->width - 1)
            text_add_char(&rows, '\n');
    }
    json_t *map = jsonl_lines(text_string(&rows));
    text_free(&rows);
    return map;
}

void jsonl_put(json_t *object, const char *key, json_t *value)
{
    check(json_object_set_new(object, key, value));
}

void jsonl_put_solution(json_t *object, const char *moves, Score score)
{
    jsonl_put(object, "solution", jsonl_string(moves));
    jsonl_put(object, "moves", jsonl_number(score.moves));
    jsonl_put(object, "pushes", jsonl_number(score.pushes));
}

void jsonl_append(json_t *array, json_t *value)
{
    check(json_array_append_new(array, value));
}

static int add_bytes(const char *bytes, size_t length, void *out)
{
    text_add_bytes(out, bytes, length);
    return 0;
}

/* jansson has no fixed notation, and would write 0.000031 as 3.1e-5. The digits are worked out as
 * whole numbers, since a locale could make printf() write a decimal comma. */
static void add_decimal(Text *out, double number)
{
    const uint64_t millionths = (uint64_t)((number < 0 ? -number : number) * 1e6);
    text_format(out, "%s%" PRIu64 ".%06" PRIu64, number < 0 ? "-" : "", millionths / 1000000,
                millionths % 1000000);
}

void jsonl_write(Text *out, json_t *object)
{
    const char *key, *separator = "";
    json_t *value;
    text_add_char(out, '{');
    json_object_foreach(object, key, value)
    {
        text_format(out, "%s\"%s\": ", separator, key);
        if (json_is_real(value))
            add_decimal(out, json_real_value(value));
        else
            check(json_dump_callback(value, add_bytes, out, JSON_ENCODE_ANY));
        separator = ", ";
    }
    text_add(out, "}\n");
    json_decref(object);
}

void jsonl_put_finer_counts(json_t *object, const char *played)
{
    const FinerCounts counts = solution_finer_counts(played ? played : "");
    const struct {
        const char *key;
        uint32_t count;
    } fields[] = {{"box_lines", counts.box_lines},
                  {"box_changes", counts.box_changes},
                  {"pushing_sessions", counts.pushing_sessions},
                  {"player_lines", counts.player_lines}};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        jsonl_put(object, fields[i].key, played ? jsonl_number(fields[i].count) : json_null());
}
