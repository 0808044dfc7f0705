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

enum { SAMPLE_BYTES = 512, CHUNK_BYTES = 4096, BINARY_SAMPLE_BYTES = 4096 };

#define USUAL_ENCODING "WINDOWS-1252"
#define UTF8_MARK "\xEF\xBB\xBF"

/* UTF-16 or UTF-32. */
typedef struct {
    const char *mark, *name;
    size_t unit; /* the size in bytes of its smallest character */
} WideEncoding;

static const WideEncoding wide_encodings[] = {{"\xFF\xFE\0\0", "UTF-32LE", 4},
                                              {"\0\0\xFE\xFF", "UTF-32BE", 4},
                                              {"\xFF\xFE", "UTF-16LE", 2},
                                              {"\xFE\xFF", "UTF-16BE", 2}};

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

/* After a slash, iconv would take options. */
bool decode_choose(Encoding *encoding, const char *name)
{
    if (!*name || strlen(name) >= sizeof encoding->name || strchr(name, '/'))
        return false;
    iconv_t converter = iconv_open("UTF-8", name);
    if (!is_open(converter))
        return false;
    iconv_close(converter);
    memcpy(encoding->name, name, strlen(name) + 1);
    return true;
}

/* Without a byte order mark, UTF-16 shows in the zero that goes with each ASCII character. */
static const WideEncoding *wide_encoding(const char *bytes, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(wide_encodings); i++)
        if (length >= wide_encodings[i].unit &&
            memcmp(bytes, wide_encodings[i].mark, wide_encodings[i].unit) == 0)
            return &wide_encodings[i];
    const size_t sample = length < SAMPLE_BYTES ? length : SAMPLE_BYTES;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (zeros[1] > sample / 4 && zeros[0] <= zeros[1] / 8)
        return &wide_encodings[2];
    if (zeros[0] > sample / 4 && zeros[1] <= zeros[0] / 8)
        return &wide_encodings[3];
    return NULL;
}

/* Takes the encoding that an XML declaration names. Editors save files in a new encoding and leave
 * the declaration as it was, so one that names UTF, ASCII or Latin-1 is not believed. Returns
 * whether the text is XML that names any. */
static bool take_declared(Encoding *encoding, const char *bytes, size_t length)
{
    char head[SAMPLE_BYTES] = "";
    memcpy(head, bytes, length < sizeof head ? length : sizeof head - 1);
    head[strcspn(head, ">")] = '\0';
    char *name = strstr(head, "encoding");
    if (strncmp(head, "<?xml", 5) != 0 || !name)
        return false;
    name += strlen("encoding");
    name += strspn(name, " =\"'");
    name[strcspn(name, "\"'")] = '\0';
    if (strncasecmp(name, "utf", 3) == 0 || strcasecmp(name, "us-ascii") == 0)
        return false;
    return strcasecmp(name, "iso-8859-1") == 0 || decode_choose(encoding, name);
}

/* Appends the bytes as UTF-8. Each `unit` of them that is no character becomes the replacement
 * character. Returns where in `out` the first of those is, or SIZE_MAX. */
static size_t convert(Text *out, iconv_t converter, size_t unit, const char *bytes, size_t length)
{
    union {
        const char *given;
        char *taken; /* iconv() only reads through it */
    } input = {bytes};
    size_t first_bad = SIZE_MAX;
    for (bool more = true; more && out->length <= INPUT_MAX_BYTES;) {
        char chunk[CHUNK_BYTES], *at = chunk;
        size_t room = sizeof chunk;
        more = length >= unit; /* a last call with no input gives what iconv has held back */
        const bool stuck =
            iconv(converter, more ? &input.taken : NULL, &length, &at, &room) == (size_t)-1 &&
            errno != E2BIG;
        text_add_bytes(out, chunk, sizeof chunk - room);
        if (stuck && length >= unit) {
            first_bad = first_bad < out->length ? first_bad : out->length;
            unicode_add(out, UNICODE_REPLACEMENT);
            input.given += unit;
            length -= unit;
        }
    }
    return first_bad;
}

/* As convert(), from the encoding with this name. One that the system lacks gives nothing. */
static size_t convert_from(Text *out, const char *name, size_t unit, const char *bytes,
                           size_t length)
{
    iconv_t converter = iconv_open("UTF-8", name);
    if (!is_open(converter))
        return 0;
    const size_t first_bad = convert(out, converter, unit, bytes, length);
    iconv_close(converter);
    return first_bad;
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

uint32_t decode_next(const char **at, const char *end)
{
    const char *past = past_colour_code(*at, end);
    if (past != *at) {
        *at = past;
        return 0;
    }
    const uint32_t character = unicode_next(at, end);
    if (character == 0x2028 || character == 0x2029)
        return '\n';
    if (unicode_is_space(character))
        return ' ';
    return character != '\t' && (unicode_is_control(character) || unicode_is_invisible(character))
               ? 0
               : character;
}

static void add_tidied(Text *out, const char *at, const char *end)
{
    while (at < end && out->length <= INPUT_MAX_BYTES) {
        const uint32_t character = decode_next(&at, end);
        if (character)
            unicode_add(out, character);
    }
}

static const char *past_utf8_mark(const char *at, const char *end)
{
    return end - at >= 3 && memcmp(at, UTF8_MARK, 3) == 0 ? at + 3 : at;
}

/* CR CR LF is one line end: it comes of converting a file to CRLF twice. */
static const char *past_line_end(const char *at, const char *end)
{
    if (end - at >= 3 && memcmp(at, "\r\r\n", 3) == 0)
        return at + 3;
    return at + (end - at >= 2 && memcmp(at, "\r\n", 2) == 0 ? 2 : 1);
}

/* A line that is not UTF-8 is read as Windows-1252. Each is judged alone, so that files of the two
 * kinds can be joined with cat. Returns where in `out` the first such line is, or SIZE_MAX. */
static size_t add_lines(Text *out, const char *at, const char *end)
{
    size_t first_other = SIZE_MAX;
    iconv_t converter = NULL;
    Text converted = {0};
    while (at < end && out->length <= INPUT_MAX_BYTES) {
        const char *start = at;
        bool plain = true;
        for (; at < end && *at != '\n' && *at != '\r'; at++)
            plain &= *at >= ' ' && *at <= '~';
        if (plain) {
            text_add_bytes(out, start, (size_t)(at - start));
        } else if (unicode_valid(start, at)) {
            add_tidied(out, start, at);
        } else {
            if (first_other == SIZE_MAX) {
                first_other = out->length;
                converter = iconv_open("UTF-8", USUAL_ENCODING);
            }
            start = past_utf8_mark(start, at);
            text_cut(&converted, 0);
            if (is_open(converter))
                convert(&converted, converter, 1, start, (size_t)(at - start));
            add_tidied(out, text_string(&converted), text_string(&converted) + converted.length);
        }
        if (at < end) {
            text_add_char(out, '\n');
            at = past_line_end(at, end);
        }
    }
    if (first_other != SIZE_MAX && is_open(converter))
        iconv_close(converter);
    text_free(&converted);
    return first_other;
}

static uint32_t line_at_offset(const Text *text, size_t offset)
{
    uint32_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text->bytes[i] == '\n';
    return line;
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

/* An encoding that has been named is that of the whole file. A short line of GBK, say, is often
 * valid UTF-8 as well. */
const char *decode_file(Text *out, const char *bytes, size_t length, const Encoding *encoding,
                        Problem *doubt)
{
    if (length == 0)
        return NULL;
    const WideEncoding *wide = wide_encoding(bytes, length);
    if (wide && has_narrow_rows(bytes, length))
        return wide->unit == 2 ? "part of this is UTF-16 and part is not: save it in one encoding"
                               : "part of this is UTF-32 and part is not: save it in one encoding";
    Encoding named = *encoding;
    const bool declared = take_declared(&named, bytes, length);
    const char *end = bytes + length;
    Text converted = {0};
    if (wide || (*named.name && !unicode_valid(bytes, end))) {
        bytes = past_utf8_mark(bytes, end);
        const size_t bad = convert_from(&converted, wide ? wide->name : named.name,
                                        wide ? wide->unit : 1, bytes, (size_t)(end - bytes));
        if (bad != SIZE_MAX && !wide)
            problem_set(doubt, line_at_offset(&converted, bad), "this is neither UTF-8 nor %s",
                        named.name);
        bytes = text_string(&converted);
        end = bytes + converted.length;
    }
    const size_t other = add_lines(out, bytes, end);
    if (other != SIZE_MAX && !declared)
        problem_set(doubt, line_at_offset(out, other),
                    "this is not UTF-8, so it was read as Windows-1252: --encoding names another");
    const bool fits = converted.length <= INPUT_MAX_BYTES && out->length <= INPUT_MAX_BYTES;
    text_free(&converted);
    return fits ? NULL : INPUT_TOO_LARGE;
}

const char *decode_text(Text *out, const char *bytes, size_t length)
{
    return decode_file(out, bytes, length, &(Encoding){0}, &(Problem){0});
}

static const char *dos_code_page(const char *encoding)
{
    static const char *const windows_and_dos[][2] = {{"1250", "CP852"},
                                                     {"1251", "CP866"},
                                                     {"1252", "CP437"},
                                                     {"1253", "CP737"},
                                                     {"1254", "CP857"}};
    for (size_t i = 0; i < COUNT_OF(windows_and_dos); i++)
        if (strstr(encoding, windows_and_dos[i][0]))
            return windows_and_dos[i][1];
    return encoding;
}

bool decode_file_name(Text *out, const char *name, const Encoding *encoding, bool from_dos)
{
    const size_t length = strlen(name), before = out->length;
    const bool utf8 = unicode_valid(name, name + length);
    const char *chosen = *encoding->name ? encoding->name : USUAL_ENCODING;
    if (!utf8)
        convert_from(out, from_dos ? dos_code_page(chosen) : chosen, 1, name, length);
    if (out->length == before)
        text_add(out, name);
    return utf8 || *encoding->name;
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
    const WideEncoding *wide = wide_encoding(bytes, length);
    UnitCursor cursor = {bytes, length, 0, wide ? wide->unit : 1, wide && strstr(wide->name, "BE")};
    if (wide && peek(&cursor, 0) == 0xFEFF)
        cursor.offset = wide->unit;
    else if (length >= 3 && memcmp(bytes, UTF8_MARK, 3) == 0)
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

TextForm decode_form(const char *bytes, size_t length, const Encoding *encoding)
{
    const WideEncoding *wide = wide_encoding(bytes, length);
    TextForm form = {.encoding = wide ? wide->name : "UTF-8", .line_end = "\n", .lines = 1};
    if (!wide && !unicode_valid(bytes, bytes + length))
        form.encoding = *encoding->name ? encoding->name : USUAL_ENCODING;
    UnitCursor cursor = first_unit(bytes, length);
    for (const char *end; (end = next_line(&cursor));)
        if (form.lines++ == 1)
            form.line_end = end;
    return form;
}

size_t *decode_line_offsets(const char *bytes, size_t length)
{
    const size_t lines = decode_form(bytes, length, &(Encoding){0}).lines;
    size_t *offsets = memory_new(lines + 2, sizeof *offsets);
    UnitCursor cursor = first_unit(bytes, length);
    for (size_t line = 1; line <= lines + 1; line++) {
        offsets[line] = cursor.offset;
        next_line(&cursor);
    }
    return offsets;
}

void decode_exactly(Text *out, const TextForm *form, const char *bytes, size_t length)
{
    convert_from(out, form->encoding, 1, bytes, length);
}

bool decode_restore(Text *out, const TextForm *form, const char *text)
{
    iconv_t converter = iconv_open(form->encoding, "UTF-8");
    if (!is_open(converter))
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
