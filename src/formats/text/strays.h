/* Stray moves: those that stand anywhere in a file, under any label or none.
 *
 * They are LURD, plain or in run-length form; or steps one by one, as letters, arrows or the words
 * up, down, left and right. Whether they are a solution is for a replay to say. */
#ifndef FORMATS_TEXT_STRAYS_H
#define FORMATS_TEXT_STRAYS_H

#include "formats/model/collection.h"

/* Goes once through decoded text, and adds the moves that it passes as stray bare solutions. */
typedef struct {
    Collection *collection; /* NULL to add nothing */
    const char *file;
    const char *at; /* the start of a line */
    uint32_t line;
    size_t nearest;   /* the level that the text belongs with */
    FoundBy found_by; /* what is known of the moves besides their label */
} StrayScan;

#define ALL_LINES UINT32_MAX

/* Scans the lines before this one. False if that passes the limit on input. */
bool strays_scan_to(StrayScan *scan, uint32_t line);

/* Steps over the lines before this one, which have been read in another way. */
void strays_skip_to(StrayScan *scan, uint32_t line);

/* Whether some text is a label and then moves that could be no word, as in "Best: rrUU". If so, it
 * sets `moves` to their plain letters. */
bool strays_at_end(Text *moves, const char *text, const char *end);

/* Likewise for a string that is nothing but moves. */
bool strays_are_all(Text *moves, const char *text);

/* Whether plain letters could as well be a word, such as "Dull". */
bool strays_could_be_word(const char *moves);

#endif
