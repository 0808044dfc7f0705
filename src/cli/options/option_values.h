/* The kinds of value that options take, and how each is read from its text. */
#ifndef CLI_OPTIONS_OPTION_VALUES_H
#define CLI_OPTIONS_OPTION_VALUES_H

#include "formats/document.h"

/* Levels `first` to `last`, counting from 1. A `last` of 0 means to the end. */
typedef struct {
    size_t first, last;
} LevelRange;

/* An option's value. Each reader below says which fields it sets. */
typedef struct {
    bool given;
    bool from_input; /* it was given as "-", to be read from standard input */
    uint64_t number;
    int32_t width, height;
    double seconds;
    Text text;
    Legend legend;
    Encoding encoding;
    LevelRange *ranges;
    size_t range_count;
} OptionValue;

typedef struct {
    const char *word;
    int value;
} OptionChoice;

enum { OPTION_MAX_CHOICES = 8 };

typedef struct OptionRow OptionRow;

/* Reads `text` into `value`, replacing what was there, or appends what is wrong to `fault`. */
typedef void OptionReader(OptionValue *value, const OptionRow *row, const char *text, Text *fault);

/* A row of options.def. */
struct OptionRow {
    const char *name, *help;
    OptionReader *read; /* NULL for a flag */
    const char *shown;  /* the placeholder in help, such as "N", unless there are choices */
    uint64_t least, most, default_number;
    OptionChoice choices[OPTION_MAX_CHOICES + 1]; /* ended by one that has no word */
    const char *keys, *keys_in_words;
};

OptionReader option_read_number;   /* `number`, from the row's least to its most */
OptionReader option_read_choice;   /* `number`: the value of the word chosen */
OptionReader option_read_size;     /* `width` and `height` */
OptionReader option_read_seconds;  /* `seconds`, above 0 */
OptionReader option_read_levels;   /* `ranges`, in the order given */
OptionReader option_read_legend;   /* `legend` */
OptionReader option_read_encoding; /* `encoding` */
OptionReader option_read_pact;     /* `number`: a Pact */
OptionReader option_read_moves;    /* `text`: plain LURD */
OptionReader option_read_word;     /* `text`: as it was given */
OptionReader option_read_keys;     /* `text`: the row's keys, without any white space */

/* Appends what stands for the value in help, such as "N" or "moves|pushes". */
void option_show_value(Text *out, const OptionRow *row);

void option_value_free(OptionValue *value);

#endif
