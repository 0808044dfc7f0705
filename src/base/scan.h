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

/* The start of the next line, or the end of the text. */
const char *scan_next_line(const char *text);

/* How many lines there are. `longest` gets the length of the longest. */
size_t scan_count_lines(const char *text, size_t *longest);

/* Ends the text at the next `separator`, steps past that, and returns what came before it. */
char *scan_cut(char **at, char separator);

/* Steps past digits in base 10 or 16. If there are none, it gives 0 and returns false. A number
 * that is too large reads as UINT64_MAX. */
bool scan_number(const char **at, int base, uint64_t *number);

/* The number that the text starts with, or 0. */
uint64_t scan_leading_number(const char *text, int base);

/* Whether the text is nothing but a decimal number up to `most`. If not, it gives 0. */
bool scan_count(const char *text, uint32_t most, uint32_t *count);

#endif
