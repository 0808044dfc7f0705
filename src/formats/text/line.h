/* One line of decoded text, and how much it looks like a row of a board. */
#ifndef FORMATS_TEXT_LINE_H
#define FORMATS_TEXT_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In a row that a legend has translated, this stands before a character that the legend lacks.
 * Decoded text never holds it. */
enum { UNKNOWN_MARK = '\001' };

typedef enum {
    LINE_END,     /* there are no more */
    LINE_BLANK,   /* a Markdown fence counts as blank */
    LINE_COMMENT, /* all of the lines from "Comment:" to "Comment-End:" */
    LINE_TEXT,
    LINE_IGNORED, /* it starts with "::" */
    LINE_FILLER,  /* a row only between other rows, such as "--" or "500+" */
    LINE_LOOSE,   /* a row unless the board is closed without it, such as "****" or "@ $ ." */
    LINE_ROW,
} LineKind;

typedef enum {
    HAS_WALL = 1 << 0,
    HAS_PLAYER = 1 << 1,
    HAS_CRATE = 1 << 2,
    HAS_PIECE = 1 << 3,   /* a player, or a crate or target that stands alone */
    HAS_UNKNOWN = 1 << 4, /* a character that boards do not have */
    HAS_WORDS = 1 << 5,
    HAS_COUNTS = 1 << 6,
    HAS_ROWS = 1 << 7,    /* three or more rows, in run-length form */
    IS_END_WALL = 1 << 8, /* mostly wall and with no pieces, like the top or bottom of a board */
    IS_SOLID = 1 << 9,    /* one unbroken wall */
    IS_BARRED = 1 << 10,  /* it ends in a bar, as only a row would */
} LineTrait;

typedef struct {
    const char *origin;      /* where the line begins */
    const char *start, *end; /* without quoting and trailing blanks, but with its indent */
    const char *next;        /* where the next line begins */
    uint32_t number, next_number;
    LineKind kind;
    unsigned traits; /* a set of LineTrait */
} Line;

/* The line that begins at `at`, in terminated text. */
Line line_at(const char *at, uint32_t number);
Line line_next(const Line *line);

/* Steps past lines with nothing on them, faster than line_at() would. False if there are none. */
bool line_skip_empty(const char **at, uint32_t *number);

/* Where its first character that is not blank is. */
const char *line_content(const Line *line);

/* If the text from `at` starts with `word` in any case, where the word ends; or else NULL. */
const char *line_match(const char *at, const char *end, const char *word);

/* Whether it starts with a word and a colon, as in "Author: A". */
bool line_has_key(const Line *line);

/* Whether a line that begins here would open or close a comment. */
bool line_marks_comment(const char *at);

/* The XSB character that `character` stands for in a board, or '\0'. */
static inline char line_square(char character)
{
    static const char squares[128] = {
        ['#'] = '#', [' '] = ' ', ['-'] = ' ', ['_'] = ' ', ['.'] = '.', ['$'] = '$', ['b'] = '$',
        ['*'] = '*', ['B'] = '*', ['@'] = '@', ['p'] = '@', ['+'] = '+', ['P'] = '+'};
    if ((unsigned char)character >= sizeof squares)
        return '\0';
    return squares[(unsigned char)character];
}

/* As isalpha(), but the same in every locale. */
static inline bool line_is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

#endif
