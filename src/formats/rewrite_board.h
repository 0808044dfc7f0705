/* Changing a board in a file, square by square. */
#ifndef FORMATS_REWRITE_BOARD_H
#define FORMATS_REWRITE_BOARD_H

#include "formats/model/collection.h"
#include "formats/splice.h"

/* Adds the lines of the old level's board, changed to have these rows. A square that stays keeps
 * its bytes, and so does all that stands beside the rows. Where that cannot be, it sets the
 * splice's loss. */
void rewrite_board(Splice *splice, const Entry *old, const char *rows);

#endif
