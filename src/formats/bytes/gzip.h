/* Undoing gzip. This goes through zlib because libarchive does not test gzip's checksum, and would
 * hand over a damaged board as if it were whole. */
#ifndef FORMATS_BYTES_GZIP_H
#define FORMATS_BYTES_GZIP_H

#include <stdbool.h>

#include "base/text.h"

/* Appends the contents of one or more gzip streams in a row, and stops once `out` is longer than
 * `most`. Sets `junk` if something else follows them. Returns NULL, or what is wrong. */
const char *gzip_expand(Text *out, const char *bytes, size_t length, size_t most, bool *junk);

#endif
