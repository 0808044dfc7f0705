/* Legends: what the characters of a numeric, letter or emoji grid stand for. */
#ifndef FORMATS_TEXT_LEGEND_H
#define FORMATS_TEXT_LEGEND_H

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

/* As unicode_next(), but also steps over what says how an emoji is drawn: it is the same without.
 */
uint32_t legend_next_symbol(const char **at, const char *end);

/* The XSB character that a symbol stands for, or '\0'. */
char legend_square(const Legend *legend, uint32_t symbol);

#endif
