/* The writers' promise, for tests and fuzz targets alike. */
#ifndef SUPPORT_ROUNDTRIP_H
#define SUPPORT_ROUNDTRIP_H

#include "formats/write.h"

/* Writes the collection and reads it back. Returns NULL, or what came back different. */
const char *roundtrip_check(const Collection *collection, Format format);

#endif
