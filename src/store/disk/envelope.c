/* Sealing and opening saved files. */
#include "store/disk/envelope.h"
#include "base/scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { TRAILER_BYTES = sizeof "end 01234567\n" - 1 };

static void make_trailer(char trailer[TRAILER_BYTES + 1], const char *bytes, size_t length)
{
    snprintf(trailer, TRAILER_BYTES + 1, "end %08" PRIx32 "\n",
             (uint32_t)crc32(0, (const Bytef *)bytes, (uInt)length));
}

void envelope_seal(Text *bytes, const char *kind, uint32_t version, const char *body)
{
    char trailer[TRAILER_BYTES + 1];
    text_format(bytes, "cratecrawl %s %" PRIu32 "\n", kind, version);
    text_add(bytes, body);
    make_trailer(trailer, bytes->bytes, bytes->length);
    text_add(bytes, trailer);
}

/* Only the first line of a newer file is read, since even its checksum may work differently. */
Envelope envelope_open(const Text *bytes, const char *kind, uint32_t newest, Text *body,
                       uint32_t *version)
{
    const char *start = text_string(bytes), *header_end = start;
    uint64_t found;
    if (!scan_take(&header_end, "cratecrawl ") || !scan_take(&header_end, kind) ||
        !scan_take(&header_end, " ") || *header_end == '0' || !scan_number(&header_end, 10, &found))
        return ENVELOPE_DAMAGED;
    if (found > newest)
        return ENVELOPE_NEWER;
    const size_t header = (size_t)(header_end - start) + 1;
    if (*header_end != '\n' || bytes->length < header + TRAILER_BYTES)
        return ENVELOPE_DAMAGED;

    char trailer[TRAILER_BYTES + 1];
    const size_t length = bytes->length - TRAILER_BYTES;
    make_trailer(trailer, start, length);
    if (strlen(start) != bytes->length || start[length - 1] != '\n' ||
        strcmp(start + length, trailer) != 0)
        return ENVELOPE_DAMAGED;
    text_add_bytes(body, start + header, length - header);
    if (version)
        *version = (uint32_t)found;
    return ENVELOPE_SOUND;
}
