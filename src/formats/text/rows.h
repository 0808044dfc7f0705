/* A board's lines, in any of their spellings, to plain XSB rows. */
#ifndef FORMATS_TEXT_ROWS_H
#define FORMATS_TEXT_ROWS_H

#include "formats/model/collection.h"
#include "formats/text/span.h"

/* A board being put together. Start with a zeroed one, and use it for board after board. */
typedef struct {
    Text text; /* the rows so far */
    Text expanded;
    size_t height, tabs;
    size_t extra;          /* how much longer its lines became by expansion */
    size_t numbered;       /* how many lines from the first start with numbers in even steps */
    uint64_t number, step; /* the last of those numbers, and the step to it */
    bool number_apart;     /* a blank or a dot follows it */
    uint32_t line;
    bool packed, too_large;
    Problem problem; /* the first one found; its line is 0 if there is none */
} Rows;

/* Adds line `number` of a file, which is a row or, in run-length form, several. The row starts at
 * `start`; columns in messages count from `origin`. */
void rows_add(Rows *rows, const char *origin, const char *start, const char *end, uint32_t number);

/* Ends the board, and fills in what `entry` says of it, which is good until the next rows_add().
 * Returns how much longer its lines became by expansion. */
size_t rows_finish(Rows *rows, Entry *entry);

/* Adds all the lines of a board that span_of_board() found, and ends it as rows_finish() does. */
size_t rows_read(Rows *rows, Span board, Entry *entry);

void rows_free(Rows *rows);

/* Takes the common indent, and empty rows at the top and bottom, from rows of plain XSB. */
void rows_tidy(Text *text);

#endif
