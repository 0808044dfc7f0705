/* One board in plain XSB, to a level and back. */
#ifndef FORMATS_BOARD_H
#define FORMATS_BOARD_H

#include "base/text.h"
#include "rules/position.h"

/* Why a board cannot be played. */
typedef struct {
    int32_t row; /* from 0: the row at fault, or the first */
    char cause[96];
} BoardFault;

/* Reads rows of "#@+$*. " that end in newlines; the last need not. Returns a playable level, or
 * NULL and the fault. */
Level *board_parse(const char *rows, BoardFault *fault);

/* Appends the position as rows without trailing blanks, each with its newline. */
void board_format(Text *rows, const Level *level, const Position *position);

/* The XSB character for one square. */
char board_character(const Level *level, const Position *position, Square square);

#endif
