/* Rewriting some levels of a plain text file, and keeping every other byte. */
#ifndef FORMATS_REWRITE_H
#define FORMATS_REWRITE_H

#include "formats/document.h"
#include "formats/revision.h"

/* A file that document_why_not_editable() accepts, and the levels that were read from it. It may be
 * empty, or have no level. */
typedef struct {
    const char *bytes;
    size_t length;
    const Collection *collection;
    ReadOptions options; /* with which they were read */
} OriginalFile;

/* Appends the file with these levels, in this order, in place of its own. Of a level that came from
 * the file, only the lines that must change do, and they keep its encoding and line ends. Solutions
 * that no longer work become notes. Unless `title` is NULL, it becomes the collection's.
 *
 * The result has been read back, and holds exactly these levels, except that one without a title
 * may have had to take its number as one. If that cannot be done, it appends
 * nothing, appends the reason to `error` as a clause, and returns false.
 *
 * `loss` gets the first thing that had to go though nobody removed it, or else a line of 0. */
bool rewrite_file(Text *out, const OriginalFile *original, const char *title,
                  const Revision *levels, size_t count, Problem *loss, Text *error);

#endif
