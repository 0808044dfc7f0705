/* Reading a command line by the table in options.def, and describing it in help. */
#include "cli/options/options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/limits.h"
#include "formats/write.h"
#include "generate/generate.h"
#include "solver/optimizer.h"

#define FLAG .read = NULL
#define NUMBER(word, from, to, usual)                                                              \
    .read = option_read_number, .shown = (word), .least = (from), .most = (to),                    \
    .default_number = (usual)
#define CHOICE(usual, ...)                                                                         \
    .read = option_read_choice, .default_number = (usual), .choices = {__VA_ARGS__}
#define KEYS(characters, words)                                                                    \
    .read = option_read_keys, .shown = "KEYS", .keys = (characters), .keys_in_words = (words)
#define OTHER(word, reader) .read = (reader), .shown = (word)

static const OptionRow rows[OPTIONS] = {
#define OPTION(id, word, takes, about) [OPTION_##id] = {.name = (word), .help = (about), takes},
#include "cli/options/options.def"
#undef OPTION
};

/* Every subcommand takes these. */
static const Option universal[] = {OPTION_HELP, OPTION_VERSION, OPTION_NONE};

/* Pairs that contradict each other. */
static const Option conflicts[][2] = {
    {OPTION_SEED, OPTION_DAILY},  {OPTION_PACT, OPTION_DAILY},  {OPTION_BFS, OPTION_OPTIMAL},
    {OPTION_TO_SOK, OPTION_JSON}, {OPTION_LINES, OPTION_PRINT}, {OPTION_LINES, OPTION_JSON},
    {OPTION_PACKS, OPTION_JSON},
};

enum { HELP_COLUMN = 26 };

/* Parsing */

static Option find_in(const Option *list, const char *name, size_t length)
{
    for (; *list != OPTION_NONE; list++)
        if (strlen(rows[*list].name) == length && strncmp(rows[*list].name, name, length) == 0)
            break;
    return *list;
}

static Option find_option(const char *argument, const Option *allowed)
{
    if (strcmp(argument, "-h") == 0)
        return OPTION_HELP;
    if (strncmp(argument, "--", 2) != 0)
        return OPTION_NONE;
    const char *name = argument + 2;
    const size_t length = strcspn(name, "=");
    const Option option = find_in(allowed, name, length);
    return option != OPTION_NONE ? option : find_in(universal, name, length);
}

/* Returns true if `fault` is empty. Otherwise appends it to `error`, after the option's name.
 * Either way it frees `fault`. */
static bool settle(const OptionRow *row, Text *fault, Text *error)
{
    const bool sound = fault->length == 0;
    if (!sound)
        text_format(error, "--%s: %s", row->name, fault->bytes);
    text_free(fault);
    return sound;
}

static void take_value(OptionValue *value, const OptionRow *row, const char *text, Text *fault)
{
    const bool takes_moves = row->read == option_read_moves || row->read == option_read_keys;
    value->from_input = takes_moves && strcmp(text, "-") == 0;
    if (!value->from_input)
        row->read(value, row, text, fault);
}

/* Takes the option at `*index`, and steps past its value. */
static bool take_option(Options *options, const Option *allowed, int count, char *const *arguments,
                        int *index, Text *error)
{
    const char *argument = arguments[*index], *equals = strchr(argument, '=');
    const Option option = find_option(argument, allowed);
    if (option == OPTION_NONE) {
        text_format(error, "unknown option '%.*s'", (int)strcspn(argument, "="), argument);
        return false;
    }
    const OptionRow *row = &rows[option];
    OptionValue *value = &options->values[option];
    Text fault = {0};
    if (!row->read) {
        text_add(&fault, equals ? "takes no value" : "");
    } else if (equals || *index + 1 < count) {
        take_value(value, row, equals ? equals + 1 : arguments[++*index], &fault);
    } else {
        text_add(&fault, "needs a value, ");
        option_show_value(&fault, row);
    }
    value->given = true;
    return settle(row, &fault, error);
}

static bool check_conflicts(const Options *options, Text *error)
{
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        const Option one = conflicts[i][0], other = conflicts[i][1];
        if (options_given(options, one) && options_given(options, other)) {
            text_format(error, "--%s and --%s cannot go together", rows[one].name,
                        rows[other].name);
            return false;
        }
    }
    return true;
}

bool options_parse(Options *options, const Option *allowed, int count, char *const *arguments,
                   Text *error)
{
    *options = (Options){.operands = memory_new((size_t)count, sizeof *options->operands)};
    for (Option option = 0; option < OPTIONS; option++)
        options->values[option].number = rows[option].default_number;
    bool only_operands = false;
    for (int i = 0; i < count; i++) {
        if (only_operands || arguments[i][0] != '-' || arguments[i][1] == '\0')
            options->operands[options->operand_count++] = arguments[i];
        else if (strcmp(arguments[i], "--") == 0)
            only_operands = true;
        else if (!take_option(options, allowed, count, arguments, &i, error))
            return false;
    }
    return check_conflicts(options, error);
}

void options_free(Options *options)
{
    free(options->operands);
    for (Option option = 0; option < OPTIONS; option++)
        option_value_free(&options->values[option]);
}

/* Values from standard input */

static Option option_from_input(const Options *options)
{
    for (Option option = 0; option < OPTIONS; option++)
        if (options->values[option].from_input)
            return option;
    return OPTION_NONE;
}

bool options_use_input(const Options *options)
{
    return option_from_input(options) != OPTION_NONE;
}

static void read_input(Text *input, Text *fault)
{
    char block[BUFSIZ];
    size_t length;
    while (input->length <= INPUT_MAX_BYTES && (length = fread(block, 1, sizeof block, stdin)) > 0)
        text_add_bytes(input, block, length);
    if (ferror(stdin))
        text_format(fault, "stdin: %s", strerror(errno));
    else if (input->length > INPUT_MAX_BYTES)
        text_add(fault, "stdin: " INPUT_TOO_LARGE);
    else if (strlen(text_string(input)) < input->length)
        text_add(fault, "stdin: not text");
}

bool options_read_input(Options *options, Text *error)
{
    const Option option = option_from_input(options);
    if (option == OPTION_NONE)
        return true;
    const OptionRow *row = &rows[option];
    Text input = {0}, fault = {0};
    for (size_t i = 0; i < options->operand_count && fault.length == 0; i++)
        if (strcmp(options->operands[i], "-") == 0)
            text_add(&fault, "standard input cannot hold both the moves and the levels");
    if (fault.length == 0)
        read_input(&input, &fault);
    if (fault.length == 0)
        row->read(&options->values[option], row, text_string(&input), &fault);
    text_free(&input);
    return settle(row, &fault, error);
}

/* Help */

static void describe_list(Text *help, const Option *list)
{
    for (; *list != OPTION_NONE; list++) {
        const OptionRow *row = &rows[*list];
        const size_t start = help->length;
        text_format(help, "  --%s%s", row->name, row->read ? " " : "");
        option_show_value(help, row);
        const int width = (int)(help->length - start);
        /* The completions find the description by the two spaces or more before it. */
        if (width + 2 <= HELP_COLUMN)
            text_format(help, "%*s%s\n", HELP_COLUMN - width, "", row->help);
        else
            text_format(help, "\n%*s%s\n", HELP_COLUMN, "", row->help);
    }
}

void options_describe(Text *help, const Option *list)
{
    describe_list(help, list);
    describe_list(help, universal);
}
