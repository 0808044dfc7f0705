/* Finding the boards in decoded text. */
#ifndef FORMATS_SCAN_H
#define FORMATS_SCAN_H

#include "formats/line.h"

/* Some whole lines. */
typedef struct {
    const char *start, *end;
    uint32_t line, end_line; /* the numbers of its first line, and of the one after its last */
} Span;

/* The first board from `at`, which is the start of line `number`. If there is none, an empty span
 * at the end of the text. */
Span scan_board(const char *at, uint32_t number);

/* If just one line lies between a board and something that looks like a row of one, its
 * number; or else 0. `text` is where the text starts. */
uint32_t scan_cut_above(const char *text, Span board);
uint32_t scan_cut_below(Span board);

#endif
