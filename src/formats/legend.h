/* Legends: what the characters of a numeric, letter or emoji grid stand for. */
#ifndef FORMATS_LEGEND_H
#define FORMATS_LEGEND_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { LEGEND_MAX_SYMBOLS = 32 };

/* A zeroed Legend is no legend. */
typedef struct {
    size_t count;
    uint32_t symbols[LEGEND_MAX_SYMBOLS]; /* code points */
    char squares[LEGEND_MAX_SYMBOLS];     /* the XSB character for each */
} Legend;

/* Reads "wall=1,floor=0,...". On failure appends what is wrong to `error`. */
bool legend_parse(Legend *legend, const char *text, Text *error);

/* In a translated row, this stands before a character that the legend lacks. Decoded text never
 * holds it. */
enum { LEGEND_UNKNOWN = '\001' };

/* Appends decoded text with its grids turned into XSB, line for line. Other lines stay as they
 * are, so one command can take both kinds of file. False if that passes the limit on input. */
bool legend_translate(const Legend *legend, const char *text, Text *out);

/* The line where decoded text has what looks like a grid that needs a legend, or 0. */
uint32_t legend_find_grid(const char *text);

#endif
