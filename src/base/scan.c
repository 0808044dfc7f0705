/* Reading text. */
#include "base/scan.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

bool scan_starts(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool scan_take(const char **at, const char *prefix)
{
    const bool there = scan_starts(*at, prefix);
    if (there)
        *at += strlen(prefix);
    return there;
}

size_t scan_line_length(const char *text)
{
    return strcspn(text, "\n");
}

const char *scan_next_line(const char *text)
{
    text += scan_line_length(text);
    return *text ? text + 1 : text;
}

size_t scan_count_lines(const char *text, size_t *longest)
{
    size_t count = *longest = 0;
    for (; *text; text = scan_next_line(text), count++)
        if (scan_line_length(text) > *longest)
            *longest = scan_line_length(text);
    return count;
}

char *scan_cut(char **at, char separator)
{
    char *start = *at;
    *at += strcspn(start, (const char[]){separator, '\0'});
    if (**at)
        *(*at)++ = '\0';
    return start;
}

bool scan_number(const char **at, int base, uint64_t *number)
{
    *number = 0;
    if (!(base == 16 ? isxdigit((unsigned char)**at) : isdigit((unsigned char)**at)))
        return false;
    char *end;
    *number = (uint64_t)strtoumax(*at, &end, base);
    *at = end;
    return true;
}

uint64_t scan_leading_number(const char *text, int base)
{
    uint64_t number;
    scan_number(&text, base, &number);
    return number;
}

bool scan_count(const char *text, uint32_t most, uint32_t *count)
{
    uint64_t number;
    const bool sound = scan_number(&text, 10, &number) && !*text && number <= most;
    *count = sound ? (uint32_t)number : 0;
    return sound;
}
