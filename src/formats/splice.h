/* Making a new file out of lines of an old one, which keep their bytes, and lines of new text. */
#ifndef FORMATS_SPLICE_H
#define FORMATS_SPLICE_H

#include "formats/bytes/decode.h"

/* Lines count from 1. */
typedef struct {
    const char *bytes;
    TextForm form;
    uint32_t end;    /* one past the last line */
    size_t *offsets; /* where each line starts in `bytes` */
    Text decoded;    /* the old file as UTF-8, with a null after each line */
    const char **lines;

    Text out;
    bool lacks_character; /* some new text could not be put in the file's encoding */
    Problem loss;         /* the first thing of the old file's that has gone unasked; or line 0 */
} Splice;

/* The bytes must be editable text, and they and the encoding must outlast the splice. */
void splice_open(Splice *splice, const char *bytes, size_t length, const Encoding *encoding);
void splice_close(Splice *splice);

/* Empties the new file, but for any byte order mark. */
void splice_restart(Splice *splice);

/* Adds the old lines from `first` up to, but not including, `end`. */
void splice_copy(Splice *splice, uint32_t first, uint32_t end);

/* Adds whole lines of UTF-8, in the old file's encoding and with its line ends. */
void splice_write(Splice *splice, const char *text);

/* Appends an old line as UTF-8 with nothing tidied, and with its own line end. */
void splice_read_exactly(const Splice *splice, uint32_t line, Text *text);

/* Adds a line that splice_read_exactly() gave, which may have been changed since. */
void splice_write_exactly(Splice *splice, const Text *text);

/* Takes the last line end off the new file, if the old one had none. */
void splice_finish(Splice *splice);

/* An old line as UTF-8, without its line end. */
static inline const char *splice_line(const Splice *splice, uint32_t line)
{
    return splice->lines[line];
}

bool splice_is_blank(const Splice *splice, uint32_t line);

#endif
