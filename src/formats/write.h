/* Levels to bytes. Whatever is written reads back as the same boards and titles. */
#ifndef FORMATS_WRITE_H
#define FORMATS_WRITE_H

#include "formats/model/collection.h"

typedef enum {
    FORMAT_XSB,
    FORMAT_SOK,
    FORMAT_SLC,
    FORMAT_RLE, /* .sok with each board on one line, in run-length form */
} Format;

/* A file is a start, then each level followed by its solutions, then an end. All of them append to
 * `out`, which may be printed and emptied between calls. NULL strings count as "". Only .sok and
 * its run-length form hold solutions. */
void write_start(Text *out, Format format, const Heading *heading);
void write_level(Text *out, Format format, const Entry *entry);
void write_solution(Text *out, Format format, const Solution *solution);
void write_end(Text *out, Format format);

/* Whether the format can hold a board. It can hold any that is playable, but not every broken one,
 * such as what is left of a board past the limits. */
bool write_holds(Format format, const Entry *entry);

#endif
