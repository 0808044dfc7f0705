/* Reading text. */
#include "base/scan.h"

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
