/* Reading text: prefixes, lines and numbers. `*at` is a place in a string, and is stepped on. */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool scan_starts(const char *text, const char *prefix);

/* Steps past the prefix, if it is there. */
bool scan_take(const char **at, const char *prefix);

/* How many bytes come before the next newline, or the end. */
size_t scan_line_length(const char *text);

#endif
