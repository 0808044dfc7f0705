/* Taking off what people put beside the rows of a board: numbers, quotes, remarks and tags. */
#ifndef FORMATS_TEXT_MARGINS_H
#define FORMATS_TEXT_MARGINS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* A board, in lines `line` to before `end_line`, that could have been meant another way. */
typedef struct {
    uint32_t line, end_line;
    const char *warning;
} MarginDoubt;

/* Start with a zeroed one. */
typedef struct {
    Text text;
    MarginDoubt *doubts; /* in the order of their lines */
    size_t doubt_count, doubt_capacity;
} Trimmed;

/* Returns decoded text with the margins of its boards taken off, line for line. That is `text`
 * itself if no board has any, and otherwise belongs to `trimmed`. */
const char *margins_trim(Trimmed *trimmed, const char *text);

void margins_free(Trimmed *trimmed);

#endif
