/* UTF-8, and making text safe to show. */
#include "base/unicode.h"
#include "base/scan.h"

#include <string.h>

uint32_t unicode_next(const char **at, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*at)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    const int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || end - *at < more)
        return UNICODE_REPLACEMENT;
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UNICODE_REPLACEMENT;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < least[more] || character > 0x10FFFF ||
        (character >= 0xD800 && character <= 0xDFFF))
        return UNICODE_REPLACEMENT;
    *at += more;
    return character;
}

bool unicode_valid(const char *at, const char *end)
{
    while (at < end) {
        const char *start = at;
        if (unicode_next(&at, end) == UNICODE_REPLACEMENT && at == start + 1)
            return false;
    }
    return true;
}

void unicode_add(Text *text, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text_add_char(text, (char)(leads[more] | character >> 6 * more));
    while (more-- > 0)
        text_add_char(text, (char)(0x80 | (character >> 6 * more & 0x3F)));
}

bool unicode_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) || /* line ends, direction overrides */
           (character >= 0x2066 && character <= 0x2069) || /* direction isolates */
           character == 0xFFFE || character == 0xFFFF;     /* not allowed in XML */
}

bool unicode_is_invisible(uint32_t character)
{
    return character == 0xFEFF || character == 0x200B || character == 0x2060 ||
           character == 0x200E || character == 0x200F;
}

bool unicode_is_space(uint32_t character)
{
    return character == ' ' || character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F;
}

void unicode_add_clean(Text *text, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const uint32_t character = unicode_next(&bytes, end);
        if (character == '\t' || character == '\n' || character == '\r' ||
            unicode_is_space(character))
            text_add_char(text, ' ');
        else if (!unicode_is_control(character) && !unicode_is_invisible(character))
            unicode_add(text, character);
    }
}

void unicode_add_lines(Text *text, const char *string)
{
    while (*string) {
        const size_t length = scan_line_length(string);
        unicode_add_clean(text, string, length);
        text_add_char(text, '\n');
        string = scan_next_line(string);
    }
}

void unicode_set_label(Text *label, const char *bytes, size_t length)
{
    const char *end = bytes + length;
    text_cut(label, 0);
    while (bytes < end && label->length + 4 <= LABEL_MAX_BYTES) {
        const char *start = bytes;
        unicode_next(&bytes, end);
        unicode_add_clean(label, start, (size_t)(bytes - start));
        if (label->length == 1 && label->bytes[0] == ' ')
            text_cut(label, 0);
    }
    while (label->length > 0 && label->bytes[label->length - 1] == ' ')
        text_cut(label, label->length - 1);
}

void unicode_erase_last(Text *text)
{
    size_t length = text->length;
    while (length > 0 && ((unsigned char)text->bytes[--length] & 0xC0) == 0x80)
        continue;
    text_cut(text, length);
}
