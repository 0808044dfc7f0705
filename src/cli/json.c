/* Writing JSON. */
#include "cli/json.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

static void add_key(Text *json, const char *key)
{
    if (json->length > 0 && !strchr("{[", json->bytes[json->length - 1]))
        text_add(json, ", ");
    if (key) {
        text_add_char(json, '"');
        text_add(json, key);
        text_add(json, "\": ");
    }
}

static void add_string(Text *json, const char *at, const char *end)
{
    text_add_char(json, '"');
    while (at < end) {
        const uint32_t character = unicode_next(&at, end);
        if (character == '"' || character == '\\')
            text_add_char(json, '\\');
        if (unicode_is_control(character))
            text_format(json, "\\u%04" PRIx32, character);
        else
            unicode_add(json, character);
    }
    text_add_char(json, '"');
}

void json_begin(Text *json)
{
    text_add_char(json, '{');
}

void json_end(Text *json)
{
    text_add(json, "}\n");
}

void json_begin_array(Text *json, const char *key)
{
    add_key(json, key);
    text_add_char(json, '[');
}

void json_end_array(Text *json)
{
    text_add_char(json, ']');
}

void json_string(Text *json, const char *key, const char *string)
{
    add_key(json, key);
    if (string)
        add_string(json, string, string + strlen(string));
    else
        text_add(json, "null");
}

void json_integer(Text *json, const char *key, uint64_t number)
{
    add_key(json, key);
    text_format(json, "%" PRIu64, number);
}

/* In whole numbers, since a locale could make printf() write a decimal comma. */
void json_seconds(Text *json, const char *key, double seconds)
{
    const uint64_t microseconds = (uint64_t)(seconds * 1e6);
    add_key(json, key);
    text_format(json, "%" PRIu64 ".%06" PRIu64, microseconds / 1000000, microseconds % 1000000);
}

void json_bool(Text *json, const char *key, bool truth)
{
    add_key(json, key);
    text_add(json, truth ? "true" : "false");
}

void json_square(Text *json, const char *key, const Level *level, Square square)
{
    add_key(json, key);
    text_format(json, "[%" PRId32 ", %" PRId32 "]", level_column(level, square),
                level_row(level, square));
}

void json_lines(Text *json, const char *key, const char *lines)
{
    json_begin_array(json, key);
    while (*lines) {
        const char *end = lines + strcspn(lines, "\n");
        add_key(json, NULL);
        add_string(json, lines, end);
        lines = *end ? end + 1 : end;
    }
    json_end_array(json);
}
