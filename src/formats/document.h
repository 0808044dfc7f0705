/* One file that is neither compressed nor an archive: plain text, SLC, JSON or a web page. */
#ifndef FORMATS_DOCUMENT_H
#define FORMATS_DOCUMENT_H

#include "formats/bytes/decode.h"
#include "formats/model/collection.h"
#include "formats/text/legend.h"

/* What the content of a file cannot tell. Zeroed, it is what most files need. */
typedef struct {
    Legend legend;
    Encoding encoding;
    bool as_written; /* a level gets just the solutions that are written under it: see placing.h */
} ReadOptions;

typedef enum {
    READ_OK,
    READ_NO_LEVELS, /* the bytes are something else */
    READ_FAILED,    /* they are broken, or past a limit */
} ReadResult;

/* As read_levels(). On failure, what was read still counts toward the limit on input. */
ReadResult document_read(Collection *collection, const char *name, const char *bytes, size_t length,
                         const ReadOptions *options, Text *error);

/* Adds the solutions in a .sol file to the last level, or else as bare solutions. */
ReadResult document_read_solutions(Collection *collection, const char *name, const char *bytes,
                                   size_t length, const ReadOptions *options, bool bare,
                                   Text *error);

/* NULL if the file is plain text in which a level can be replaced, by the lines in Entry.lines and
 * with the help of decode.h. Otherwise what it is instead, such as "SLC" or "an archive". */
const char *document_why_not_editable(const char *bytes, size_t length, const Encoding *encoding);

#endif
