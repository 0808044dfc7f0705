/* Moves as text: LURD, plain or in run-length form. */
#ifndef FORMATS_MODEL_MOVES_H
#define FORMATS_MODEL_MOVES_H

#include <stdint.h>

#include "base/text.h"

/* Appends the moves in `text` as plain letters, in the case they came in. Blanks and line ends are
 * passed over, even inside a count. If `cursor` is not NULL, one `*` may mark the current position,
 * and it gets the number of moves before the mark, or of all of them.
 *
 * Returns NULL, or what is wrong with nothing appended. */
const char *moves_parse(Text *moves, const char *text, size_t length, size_t *cursor);

/* As moves_parse(), for reverse play: "[rrd]uLL*l". All the steps up to the last jump before the
 * first pull go to `jump`. A jump after a pull is read as ordinary steps. `cursor` is required. */
const char *moves_parse_reverse(Text *jump, Text *moves, const char *text, size_t length,
                                size_t *cursor);

/* A square by its column and row, from 1. */
typedef struct {
    int32_t column, row;
} JumpSquare;

/* Some programs write the jump as the square where it ends: "[6, 3]". If the text starts so, sets
 * the square and returns what follows. Otherwise NULL. */
const char *moves_jump_to_square(const char *text, JumpSquare *square);

#endif
