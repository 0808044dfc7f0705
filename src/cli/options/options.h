/* The command line, parsed by the table in options.def. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "cli/options/option_values.h"

typedef enum {
    OPTION_NONE, /* ends a list of options */
#define OPTION(id, name, takes, help) OPTION_##id,
#include "cli/options/options.def"
#undef OPTION
    OPTIONS
} Option;

typedef struct {
    const char **operands; /* the arguments that are not options, such as SOURCEs */
    size_t operand_count;
    OptionValue values[OPTIONS]; /* the default, or else 0, for an option that was not given */
} Options;

static inline bool options_given(const Options *options, Option option)
{
    return options->values[option].given;
}

/* The value of a CHOICE, or of a NUMBER whose range fits. */
static inline uint32_t options_number(const Options *options, Option option)
{
    return (uint32_t)options->values[option].number;
}

/* The moves or keys of an option, or "". */
static inline const char *options_text(const Options *options, Option option)
{
    return text_string(&options->values[option].text);
}

/* Reads the arguments that follow a subcommand, which takes --help, --version and the list of
 * `allowed` options. On failure appends what is wrong to `error`. Either way, release the result
 * with options_free(). */
bool options_parse(Options *options, const Option *allowed, int count, char *const *arguments,
                   Text *error);

/* Whether some option was given as "-", so that standard input is not free to hold levels. */
bool options_use_input(const Options *options);

/* Reads standard input as the value of the option that was given as "-", if there is one. Fails as
 * options_parse() does. */
bool options_read_input(Options *options, Text *error);

void options_free(Options *options);

/* Appends a line or two of help for each of a list of options, and for --help and --version. */
void options_describe(Text *help, const Option *list);

#endif
