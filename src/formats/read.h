/* Bytes to levels. The format, compression and encoding are told by content. */
#ifndef FORMATS_READ_H
#define FORMATS_READ_H

#include "formats/model/collection.h"
#include "formats/text/legend.h"

typedef enum {
    READ_OK,
    READ_NO_LEVELS, /* the bytes are something else */
    READ_FAILED,    /* they are broken, or past a limit */
} ReadResult;

/* Adds the levels in `bytes`, which messages call `name`. The legend may be NULL. Unless all is
 * well, appends one line of "NAME:LINE: what is wrong", without a newline, to `error`. */
ReadResult read_levels(Collection *collection, const char *name, const char *bytes, size_t length,
                       const Legend *legend, Text *error);

/* Adds the solutions in the bytes of a .sol file to the last level. */
ReadResult read_solutions(Collection *collection, const char *name, const char *bytes,
                          size_t length, Text *error);

/* Appends, as plain letters, the moves in pasted or piped text that has no board: bare LURD, or a
 * solution with its title and notes. Of several it takes the first, and of a saved game the moves
 * that have been played. Returns NULL, or what is wrong with nothing appended. */
const char *read_moves(Text *moves, const char *bytes, size_t length);

#endif
