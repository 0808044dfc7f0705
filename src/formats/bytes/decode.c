/* Encodings and line ends. */
#include "formats/bytes/decode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "formats/model/limits.h"

enum { SAMPLE_BYTES = 512, NAME_BYTES = 40, CHUNK_BYTES = 4096 };

typedef struct {
    char name[NAME_BYTES]; /* for iconv; empty for UTF-8 and Windows-1252 */
    size_t unit;           /* bytes to pass over where one makes no sense */
} Encoding;

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t high[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80] : byte;
}

/* Without a byte order mark, UTF-16 shows in the zero that goes with each ASCII character. */
static Encoding wide_encoding(const char *bytes, size_t length)
{
    static const struct {
        const char *mark;
        Encoding encoding;
    } marks[] = {{"\xFF\xFE\0\0", {"UTF-32LE", 4}},
                 {"\0\0\xFE\xFF", {"UTF-32BE", 4}},
                 {"\xFF\xFE", {"UTF-16LE", 2}},
                 {"\xFE\xFF", {"UTF-16BE", 2}}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (length >= marks[i].encoding.unit &&
            memcmp(bytes, marks[i].mark, marks[i].encoding.unit) == 0)
            return marks[i].encoding;
    const size_t sample = length < SAMPLE_BYTES ? length : SAMPLE_BYTES;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (zeros[1] > sample / 4 && zeros[0] <= zeros[1] / 8)
        return marks[2].encoding;
    if (zeros[0] > sample / 4 && zeros[1] <= zeros[0] / 8)
        return marks[3].encoding;
    return (Encoding){0};
}

/* What an XML declaration names. Files get saved again without it being changed, so it is believed
 * only of bytes that are not UTF-8, and only where it says more than our own guess would. */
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

/* Each line is judged alone, so that files in two encodings can be joined with cat. */
static void add_unusual_line(Text *out, const char *at, const char *end)
{
    const bool utf8 = unicode_valid(at, end);
    if (!utf8 && end - at >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0)
        at += 3;
    while (at < end && out->length <= INPUT_MAX_BYTES) {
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

/* CR CR LF is what comes of converting line ends twice. */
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

const char *decode_text(Text *out, const char *bytes, size_t length)
{
    if (length == 0)
        return NULL;
    Encoding encoding = wide_encoding(bytes, length);
    if (!encoding.name[0])
        encoding = declared_encoding(bytes, length);
    Text converted = {0};
    if (encoding.name[0] && convert(&converted, &encoding, bytes, length)) {
        bytes = text_string(&converted);
        length = converted.length;
    }
    add_lines(out, bytes, bytes + length);
    text_free(&converted);
    return length > INPUT_MAX_BYTES || out->length > INPUT_MAX_BYTES ? INPUT_TOO_LARGE : NULL;
}
