/* Where each square of a board stands in the lines of its file. */
#ifndef FORMATS_BOARD_LAYOUT_H
#define FORMATS_BOARD_LAYOUT_H

#include "formats/model/collection.h"
#include "formats/splice.h"

/* Stands for a character that is no square. */
enum { NOT_A_SQUARE = '?' };

/* One line of the file, character by character. Invisible ones go with the character before. */
typedef struct {
    uint32_t number;
    Text text;    /* as splice_read_exactly() gives it */
    Text squares; /* for each character its XSB square, or itself if it is ASCII, or NOT_A_SQUARE */
    size_t *starts; /* where each character starts in `text`, and then where the line end does */
} BoardLine;

typedef struct {
    char *squares; /* in plain XSB, without trailing blanks */
    const BoardLine *line;
    size_t start, end; /* its characters in the line, with any blanks that it starts with */
    bool packed;       /* in run-length form, so that characters are not squares */
    bool shares_line;  /* with other rows */
} RowPlace;

typedef struct {
    BoardLine *lines;
    size_t line_count;
    RowPlace *rows;
    size_t row_count;
    char floor, outside; /* how floor is spelled within a row, and before or after one */
} BoardLayout;

/* False if the rows cannot all be found, as in run-length text that wraps or repeats whole rows.
 * Free the layout either way. */
bool layout_find(BoardLayout *layout, const Splice *splice, const Entry *entry);
void layout_free(BoardLayout *layout);

/* Splits rows that end in newlines. Each character becomes one byte. Free each row and the list. */
char **layout_split_rows(const char *rows, size_t *count);

/* The first byte of a line's character. */
static inline char layout_character(const BoardLine *line, size_t index)
{
    return line->text.bytes[line->starts[index]];
}

#endif
