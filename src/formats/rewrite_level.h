/* Writing one new or changed level into a file, in that file's manner. */
#ifndef FORMATS_REWRITE_LEVEL_H
#define FORMATS_REWRITE_LEVEL_H

#include "formats/revision.h"
#include "formats/splice.h"

/* How a title is written. */
typedef struct {
    const char *prefix; /* "Title: ", "; " or "" */
    bool above;         /* it goes above the board */
    bool spaced;        /* with a blank line between them */
    bool moves_old;     /* a changed title is written this way too, and not where the old one was */
} TitleStyle;

/* Adds a level that came from the old file, with as many of its old lines as can stay. */
void rewrite_changed_level(Splice *splice, const Revision *revision, const TitleStyle *style);

/* Adds a level that is new to the file, with any solutions that it had elsewhere. */
void rewrite_new_level(Splice *splice, const Revision *revision, const TitleStyle *style);

#endif
