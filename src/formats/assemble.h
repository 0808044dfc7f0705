/* The lines of a board in plain text, to its rows. Lines may have been broken in the wrong place,
 * and since an open board plays, that must not pass unnoticed. */
#ifndef FORMATS_ASSEMBLE_H
#define FORMATS_ASSEMBLE_H

#include "formats/rows.h"
#include "formats/scan.h"

/* Adds the board's lines to `rows`, and ends it as rows_finish() does. */
size_t assemble_board(Rows *rows, Span board, Entry *entry);

/* Warns if the board is open where one line parts it from more rows. `text` holds it. */
void assemble_check_edges(Collection *collection, const char *text, Span board, const Entry *entry);

#endif
