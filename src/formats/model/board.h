/* One board in plain XSB, to a level and back. */
#ifndef FORMATS_MODEL_BOARD_H
#define FORMATS_MODEL_BOARD_H

#include "formats/model/problem.h"
#include "rules/position.h"

/* Reads rows of "#@+$*. " that end in newlines; the last need not. Returns a playable level, or
 * NULL and the problem, whose line is the row at fault, or else the first. */
Level *board_parse(const char *rows, Problem *problem);

/* Appends the position as rows without trailing blanks, each with its newline. */
void board_format(Text *rows, const Level *level, const Position *position);

/* The XSB character for one square. */
char board_character(const Level *level, const Position *position, Square square);

/* Whether rows of plain XSB have the staggered look of a hexagonal board: every wall and piece
 * lies on the same colour of a chessboard, and the top row is walls with single gaps. */
bool board_looks_hexagonal(const char *rows);

#endif
