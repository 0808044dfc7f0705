/* UTF-8, and making text safe to show. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { UNICODE_REPLACEMENT = 0xFFFD, LABEL_MAX_BYTES = 1024 };

/* Reads the character at `*at`, which is before `end`, and steps past it. A byte that starts no
 * valid character gives UNICODE_REPLACEMENT, and a step of one. */
uint32_t unicode_next(const char **at, const char *end);

bool unicode_valid(const char *at, const char *end);
void unicode_add(Text *text, uint32_t character);

/* Whether a terminal might obey the character, rather than show it. */
bool unicode_is_control(uint32_t character);

/* Whether it has no width and no meaning, as a byte order mark or a zero-width space. */
bool unicode_is_invisible(uint32_t character);

/* Whether it stands for one plain space, as a no-break space does. */
bool unicode_is_space(uint32_t character);

/* Appends the bytes as one line of valid UTF-8: tabs and line ends become spaces, and other control
 * characters, those that reorder text among them, are left out. */
void unicode_add_clean(Text *text, const char *bytes, size_t length);

/* Cleans each line of a string as unicode_add_clean() does, and appends it with a newline. */
void unicode_add_lines(Text *text, const char *string);

/* Sets `label` to the bytes, cleaned, trimmed and cut to about LABEL_MAX_BYTES. For titles and
 * names. */
void unicode_set_label(Text *label, const char *bytes, size_t length);

/* Takes the last character off, if there is one. */
void unicode_erase_last(Text *text);

#endif
