/* The lines of a board in plain text, to its rows. */
#ifndef FORMATS_TEXT_ASSEMBLE_H
#define FORMATS_TEXT_ASSEMBLE_H

#include "formats/text/rows.h"
#include "formats/text/scan.h"

/* Adds the board's lines to `rows`, and ends it as rows_finish() does. */
size_t assemble_board(Rows *rows, Span board, Entry *entry);

#endif
