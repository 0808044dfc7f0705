/* Undoing gzip. */
#ifndef FORMATS_BYTES_GZIP_H
#define FORMATS_BYTES_GZIP_H

#include <stdbool.h>

#include "base/text.h"

bool gzip_detect(const char *bytes, size_t length);

/* Appends the contents of every member, up to the limit on input. Returns NULL, or what is wrong.
 */
const char *gzip_expand(Text *out, const char *bytes, size_t length);

#endif
