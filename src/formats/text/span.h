/* Finding the boards in decoded text. */
#ifndef FORMATS_TEXT_SPAN_H
#define FORMATS_TEXT_SPAN_H

#include "formats/text/line.h"

/* A range of whole lines. */
typedef struct {
    const char *start, *end;
    uint32_t line, end_line; /* the numbers of its first line, and of the one after its last */
} Span;

/* The first board from `at`, which is the start of line `number`. If there is none, an empty span
 * at the end of the text. */
Span span_of_board(const char *at, uint32_t number);

#endif
