/* Encodings and line ends. */
#include "formats/bytes/decode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/model/limits.h"

enum { SAMPLE_BYTES = 512, NAME_BYTES = 40, CHUNK_BYTES = 4096, BINARY_SAMPLE_BYTES = 4096 };

typedef struct {
    char name[NAME_BYTES]; /* for iconv; empty for UTF-8 and Windows-1252 */
    size_t unit;           /* the size in bytes of its smallest character */
} Encoding;

static const struct {
    const char *mark;
    Encoding encoding;
} marks[] = {{"\xFF\xFE\0\0", {"UTF-32LE", 4}},
             {"\0\0\xFE\xFF", {"UTF-32BE", 4}},
             {"\xFF\xFE", {"UTF-16LE", 2}},
             {"\xFE\xFF", {"UTF-16BE", 2}}};

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t high[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80] : byte;
}

/* Without a byte order mark, UTF-16 shows in the zero that goes with each ASCII character. */
static const Encoding *wide_encoding(const char *bytes, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (length >= marks[i].encoding.unit &&
            memcmp(bytes, marks[i].mark, marks[i].encoding.unit) == 0)
            return &marks[i].encoding;
    const size_t sample = length < SAMPLE_BYTES ? length : SAMPLE_BYTES;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (zeros[1] > sample / 4 && zeros[0] <= zeros[1] / 8)
        return &marks[2].encoding;
    if (zeros[0] > sample / 4 && zeros[1] <= zeros[0] / 8)
        return &marks[3].encoding;
    return NULL;
}

/* The encoding that an XML declaration names. Editors save files in a new encoding and leave the
 * declaration as it was, so it is ignored if the bytes are valid UTF-8. It is also ignored if it
 * names UTF, ASCII or Latin-1, for which Windows-1252 is the better guess. */
static Encoding declared_encoding(const char *bytes, size_t length)
{
    char head[SAMPLE_BYTES] = "";
    memcpy(head, bytes, length < sizeof head ? length : sizeof head - 1);
    head[strcspn(head, ">")] = '\0';
    const char *name = strstr(head, "encoding");
    Encoding encoding = {.unit = 1};
    if (strncmp(head, "<?xml", 5) != 0 || !name || unicode_valid(bytes, bytes + length))
        return encoding;
    name += strlen("encoding");
    name += strspn(name, " =\"'");
    const size_t size = strcspn(name, "\"'/");
    if (size < NAME_BYTES && strncasecmp(name, "utf", 3) != 0 &&
        strncasecmp(name, "us-ascii", size) != 0 && strncasecmp(name, "iso-8859-1", size) != 0)
        memcpy(encoding.name, name, size);
    return encoding;
}

/* False if the system does not know the encoding. */
static bool convert(Text *out, const Encoding *encoding, const char *bytes, size_t length)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return false;
    union {
        const char *given;
        char *taken; /* iconv() only reads through it */
    } input = {bytes};
    while (length >= encoding->unit && out->length <= INPUT_MAX_BYTES) {
        char chunk[CHUNK_BYTES], *at = chunk;
        size_t room = sizeof chunk;
        const bool stuck =
            iconv(converter, &input.taken, &length, &at, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(out, chunk, sizeof chunk - room);
        if (stuck && length >= encoding->unit) {
            unicode_add(out, UNICODE_REPLACEMENT);
            input.given += encoding->unit;
            length -= encoding->unit;
        }
    }
    iconv_close(converter);
    return true;
}

/* Where the terminal colour code at `at` ends, or `at` if there is none. */
static const char *past_colour_code(const char *at, const char *end)
{
    if (end - at < 3 || at[0] != '\x1B' || at[1] != '[')
        return at;
    const char *past = at + 2;
    while (past < end && *past >= '0' && *past <= ';')
        past++;
    return past < end && (*past == 'm' || *past == 'K') ? past + 1 : at;
}

/* Adds a line that is not plain ASCII. Each is judged alone, so that a UTF-8 file and a
 * Windows-1252 file can be joined with cat. */
static void add_unusual_line(Text *out, const char *at, const char *end)
{
    const bool utf8 = unicode_valid(at, end);
    if (!utf8 && end - at >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0)
        at += 3;
    while (at < end && out->length <= INPUT_MAX_BYTES) {
        const char *past = past_colour_code(at, end);
        if (past != at) {
            at = past;
            continue;
        }
        const uint32_t character =
            utf8 ? unicode_next(&at, end) : from_windows_1252((unsigned char)*at++);
        if (character == 0x2028 || character == 0x2029)
            text_add_char(out, '\n');
        else if (unicode_is_space(character))
            text_add_char(out, ' ');
        else if (character == '\t' ||
                 !(unicode_is_control(character) || unicode_is_invisible(character)))
            unicode_add(out, character);
    }
}

/* CR CR LF is one line end: it comes of converting a file to CRLF twice. */
static const char *past_line_end(const char *at, const char *end)
{
    if (end - at >= 3 && memcmp(at, "\r\r\n", 3) == 0)
        return at + 3;
    return at + (end - at >= 2 && memcmp(at, "\r\n", 2) == 0 ? 2 : 1);
}

static void add_lines(Text *out, const char *at, const char *end)
{
    while (at < end && out->length <= INPUT_MAX_BYTES) {
        const char *start = at;
        bool plain = true;
        for (; at < end && *at != '\n' && *at != '\r'; at++)
            plain &= *at >= ' ' && *at <= '~';
        if (plain)
            text_add_bytes(out, start, (size_t)(at - start));
        else
            add_unusual_line(out, start, at);
        if (at < end) {
            text_add_char(out, '\n');
            at = past_line_end(at, end);
        }
    }
}

/* Three walls in a row of single bytes, in a file of wider characters, are no character of any
 * language. They show that a file in another encoding was joined on. */
static bool has_narrow_rows(const char *bytes, size_t length)
{
    for (size_t i = 0; i + 3 <= length; i++)
        if (bytes[i] == '#' && bytes[i + 2] == '#' && (bytes[i + 1] == '#' || bytes[i + 1] == '|'))
            return true;
    return false;
}

const char *decode_text(Text *out, const char *bytes, size_t length)
{
    if (length == 0)
        return NULL;
    const Encoding *wide = wide_encoding(bytes, length);
    if (wide && has_narrow_rows(bytes, length))
        return wide->unit == 2 ? "part of this is UTF-16 and part is not: save it in one encoding"
                               : "part of this is UTF-32 and part is not: save it in one encoding";
    const Encoding encoding = wide ? *wide : declared_encoding(bytes, length);
    Text converted = {0};
    if (encoding.name[0] && convert(&converted, &encoding, bytes, length)) {
        bytes = text_string(&converted);
        length = converted.length;
    }
    add_lines(out, bytes, bytes + length);
    text_free(&converted);
    return length > INPUT_MAX_BYTES || out->length > INPUT_MAX_BYTES ? INPUT_TOO_LARGE : NULL;
}

/* Zeros pad old files, Ctrl-Z ends them, and Escape colours them, so none of those counts. */
bool decode_is_binary(const char *bytes, size_t length)
{
    const size_t sample = length < BINARY_SAMPLE_BYTES ? length : BINARY_SAMPLE_BYTES;
    size_t controls = 0;
    for (size_t i = 0; i < sample; i++)
        controls += (unsigned char)bytes[i] < ' ' && !strchr("\a\b\t\n\v\f\r\x1A\x1B", bytes[i]);
    return controls >= 16 && controls > sample / 32 && !wide_encoding(bytes, length);
}

/* A place in a file's bytes, from which characters are read one code unit at a time. */
typedef struct {
    const char *bytes;
    size_t length, offset, unit;
    bool big_endian;
} UnitCursor;

/* The code unit that is `ahead` units on, or 0 past the end. */
static uint32_t peek(const UnitCursor *cursor, size_t ahead)
{
    const size_t offset = cursor->offset + ahead * cursor->unit;
    uint32_t value = 0;
    for (size_t i = 0; i < cursor->unit && offset + cursor->unit <= cursor->length; i++)
        value =
            value << 8 |
            (unsigned char)cursor->bytes[offset + (cursor->big_endian ? i : cursor->unit - 1 - i)];
    return value;
}

/* A cursor past any byte order mark. */
static UnitCursor first_unit(const char *bytes, size_t length)
{
    const Encoding *wide = wide_encoding(bytes, length);
    UnitCursor cursor = {bytes, length, 0, wide ? wide->unit : 1, wide && strstr(wide->name, "BE")};
    if (wide && peek(&cursor, 0) == 0xFEFF)
        cursor.offset = wide->unit;
    else if (length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        cursor.offset = 3;
    return cursor;
}

/* Steps to the start of the next line, and returns the line end that it passed. NULL at the end. */
static const char *next_line(UnitCursor *cursor)
{
    static const char *const ends[] = {"\r\r\n", "\r\n", "\r", "\n"};
    for (; cursor->offset < cursor->length; cursor->offset += cursor->unit) {
        for (size_t i = 0; peek(cursor, 0) <= '\r' && i < COUNT_OF(ends); i++) {
            size_t matched = 0;
            while (ends[i][matched] && peek(cursor, matched) == (uint32_t)ends[i][matched])
                matched++;
            if (!ends[i][matched]) {
                cursor->offset += matched * cursor->unit;
                return ends[i];
            }
        }
    }
    cursor->offset = cursor->length;
    return NULL;
}

TextForm decode_form(const char *bytes, size_t length)
{
    const Encoding *wide = wide_encoding(bytes, length);
    TextForm form = {.encoding = wide ? wide->name : "UTF-8", .line_end = "\n", .lines = 1};
    if (!wide && !unicode_valid(bytes, bytes + length))
        form.encoding = "WINDOWS-1252";
    UnitCursor cursor = first_unit(bytes, length);
    for (const char *end; (end = next_line(&cursor));)
        if (form.lines++ == 1)
            form.line_end = end;
    return form;
}

size_t *decode_line_offsets(const char *bytes, size_t length)
{
    const size_t lines = decode_form(bytes, length).lines;
    size_t *offsets = memory_new(lines + 2, sizeof *offsets);
    UnitCursor cursor = first_unit(bytes, length);
    for (size_t line = 1; line <= lines + 1; line++) {
        offsets[line] = cursor.offset;
        next_line(&cursor);
    }
    return offsets;
}

bool decode_restore(Text *out, const TextForm *form, const char *text)
{
    iconv_t converter = iconv_open(form->encoding, "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    Text lines = {0};
    for (; *text; text++) {
        if (*text == '\n')
            text_add(&lines, form->line_end);
        else
            text_add_char(&lines, *text);
    }
    size_t left = lines.length, room = 4 * left; /* the most that any encoding takes */
    char *converted = memory_new(room + 1, 1), *from = lines.bytes, *to = converted;
    const bool exact = left == 0 || iconv(converter, &from, &left, &to, &room) == 0;
    if (exact)
        text_add_bytes(out, converted, (size_t)(to - converted));
    free(converted);
    text_free(&lines);
    iconv_close(converter);
    return exact;
}
