/* Legends: what the characters of a numeric, letter or emoji grid stand for. */
#ifndef FORMATS_TEXT_LEGEND_H
#define FORMATS_TEXT_LEGEND_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { LEGEND_MAX_SYMBOLS = 32, LEGEND_ROOM = LEGEND_MAX_SYMBOLS + 9 };

/* A zeroed Legend is no legend. */
typedef struct {
    size_t count;
    size_t given; /* the rest are XSB's own characters, for the pieces that were not named */
    uint32_t symbols[LEGEND_ROOM]; /* code points */
    char squares[LEGEND_ROOM];     /* the XSB character for each */
} Legend;

/* Reads "wall=1,floor=0,...". Pieces that it leaves out keep their XSB characters. On failure
 * appends what is wrong to `error`. */
bool legend_parse(Legend *legend, const char *text, Text *error);

/* As unicode_next(), but also steps over the variation selector or skin tone after an emoji. */
uint32_t legend_next_symbol(const char **at, const char *end);

/* The XSB character that a symbol stands for, or '\0'. */
char legend_square(const Legend *legend, uint32_t symbol);

/* Whether the symbol was named in the legend, as against kept from XSB. */
bool legend_names(const Legend *legend, uint32_t symbol);

#endif
