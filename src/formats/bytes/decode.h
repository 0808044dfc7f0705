/* Bytes in whatever encoding, to the one kind of text that the readers take. */
#ifndef FORMATS_BYTES_DECODE_H
#define FORMATS_BYTES_DECODE_H

#include "base/text.h"

/* Appends valid UTF-8 whose lines end in '\n' alone, with plain spaces for no-break ones, and with
 * no invisible characters, nor control characters but the tab. Returns NULL, or what is wrong. */
const char *decode_text(Text *out, const char *bytes, size_t length);

#endif
