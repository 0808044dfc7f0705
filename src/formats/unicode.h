/* UTF-8, and making text safe to show. */
#ifndef FORMATS_UNICODE_H
#define FORMATS_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

/* Reads the character at `*at`, which is before `end`, and steps past it. A byte that starts no
 * valid character gives UNICODE_REPLACEMENT, and a step of one. */
uint32_t unicode_next(const char **at, const char *end);

void unicode_add(Text *text, uint32_t character);

/* Appends the bytes as one line of valid UTF-8: tabs and line ends become spaces, and other control
 * characters, those that reorder text among them, are left out. */
void unicode_add_clean(Text *text, const char *bytes, size_t length);

#endif
