/* The table of options, and reading a command line by it. */
#include "cli/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/moves.h"

typedef struct {
    const char *name;
    const char *value; /* as help shows it, or NULL if it takes none; "a|b" lists the choices */
    const char *help;
    uint64_t least, most; /* for a number */
} Definition;

static const Definition definitions[OPTIONS] = {
    [OPTION_LEVEL] = {"level", "N", "start at level N", 1, INT32_MAX},
    [OPTION_LEVELS] = {"level", "N[-M]", "only level N, or levels N to M", 1, INT32_MAX},
    [OPTION_AFTER] = {"after", "LURD", "play these moves first", 0, 0},
    [OPTION_TIME] = {"time", "SECONDS", "time for each level, fractions allowed (10)", 0, 0},
    [OPTION_MEMORY] = {"memory", "MIB", "memory for each level (256)", 1, 1 << 20},
    [OPTION_THREADS] = {"threads", "N", "search on N threads (1)", 1, SOLVER_MAX_THREADS},
    [OPTION_MAX_POSITIONS] = {"max-positions", "N", "give up after N positions", 1, INT64_MAX},
    [OPTION_BFS] = {"bfs", NULL, "use the breadth-first search alone", 0, 0},
    [OPTION_OPTIMAL] = {"optimal", "moves|pushes", "find a shortest solution", 0, 0},
    [OPTION_MOVES] = {"moves", "LURD", "check these moves, not the file's solutions", 0, 0},
    [OPTION_TO] = {"to", "xsb|sok|slc|rle", "the format to write", 0, 0},
    [OPTION_SEED] = {"seed", "N", "the same seed always gives the same result", 0, UINT32_MAX},
    [OPTION_DAILY] = {"daily", NULL, "take the seed from today's date in UTC", 0, 0},
    [OPTION_COUNT] = {"count", "N", "how many levels (1)", 1, 1000000},
    [OPTION_DIFFICULTY] = {"difficulty", "easy|medium|hard|expert", "how hard (medium)", 0, 0},
    [OPTION_SIZE] = {"size", "WxH", "width and height, with the outer wall", 1, LEVEL_MAX_SIDE},
    [OPTION_CRATES] = {"crates", "N", "how many crates", 1, LEVEL_MAX_SQUARES},
    [OPTION_FLOOR] = {"floor", "F", "start on floor F (1)", 1, 1000000},
    [OPTION_NO_VAULTS] = {"no-vaults", NULL, "the base game, without crate vaults", 0, 0},
    [OPTION_KEYS] = {"moves", "KEYS", "play these first: u, d, l, r, and . to wait", 0, 0},
    [OPTION_PRINT] = {"print", NULL, "print the position, and need no terminal", 0, 0},
    [OPTION_LEGEND] = {"legend", "NAME=C,...", "read a grid, as in wall=1,floor=0,crate=3,...", 0,
                       0},
    [OPTION_JSON] = {"json", NULL, "print one JSON object a line", 0, 0},
    [OPTION_HELP] = {"help", NULL, "print this help", 0, 0},
    [OPTION_VERSION] = {"version", NULL, "print the version", 0, 0},
};

enum { HELP_COLUMN = 26 };

/* Steps past a number that is within the option's range. */
static bool take_number(const char **at, const Definition *definition, uint64_t *number)
{
    const char *start = *at;
    for (*number = 0; **at >= '0' && **at <= '9'; ++*at) {
        if (*number > definition->most / 10)
            return false;
        *number = *number * 10 + (uint64_t)(**at - '0');
    }
    return *at > start && *number >= definition->least && *number <= definition->most;
}

/* Reads a number or, if a `joint` allows, two with one of its characters between them. Returns how
 * many there were, or 0 if the text is anything else. */
static int read_numbers(const char *text, const Definition *definition, const char *joint,
                        uint64_t numbers[2])
{
    if (!take_number(&text, definition, &numbers[0]))
        return 0;
    numbers[1] = numbers[0];
    if (!*text)
        return 1;
    return strchr(joint, *text++) && take_number(&text, definition, &numbers[1]) && !*text ? 2 : 0;
}

/* Sets `index` to the place of `text` among the option's choices. */
static bool read_choice(const char *text, const Definition *definition, uint64_t *index)
{
    *index = 0;
    for (const char *choice = definition->value;; ++*index) {
        const size_t length = strcspn(choice, "|");
        if (strlen(text) == length && strncmp(text, choice, length) == 0)
            return true;
        if (!choice[length])
            return false;
        choice += length + 1;
    }
}

static void store_numbers(Options *options, Option option, const uint64_t numbers[2])
{
    switch (option) {
    case OPTION_LEVEL:
    case OPTION_LEVELS:
        options->first_level = (size_t)numbers[0];
        options->last_level = (size_t)numbers[1];
        break;
    case OPTION_MEMORY:
        options->budget.memory_mib = (uint32_t)numbers[0];
        break;
    case OPTION_THREADS:
        options->budget.threads = (uint32_t)numbers[0];
        break;
    case OPTION_MAX_POSITIONS:
        options->budget.positions = numbers[0];
        break;
    case OPTION_OPTIMAL:
        options->budget.method = numbers[0] == 0 ? METHOD_FEWEST_MOVES : METHOD_FEWEST_PUSHES;
        break;
    case OPTION_TO:
        options->format = (Format)numbers[0];
        break;
    case OPTION_SEED:
        options->seed = (uint32_t)numbers[0];
        break;
    case OPTION_COUNT:
        options->count = (uint32_t)numbers[0];
        break;
    case OPTION_DIFFICULTY:
        options->difficulty = (uint32_t)numbers[0];
        break;
    case OPTION_SIZE:
        options->width = (int32_t)numbers[0];
        options->height = (int32_t)numbers[1];
        break;
    case OPTION_CRATES:
        options->crates = (int32_t)numbers[0];
        break;
    case OPTION_FLOOR:
        options->floor = (uint32_t)numbers[0];
        break;
    default:
        break;
    }
}

static void take_numbers(Options *options, Option option, const char *text, Text *fault)
{
    const Definition *definition = &definitions[option];
    uint64_t numbers[2] = {0};
    bool sound;
    if (definition->most == 0)
        sound = read_choice(text, definition, numbers);
    else if (option == OPTION_SIZE)
        sound = read_numbers(text, definition, "xX", numbers) == 2;
    else
        sound = read_numbers(text, definition, option == OPTION_LEVELS ? "-" : "", numbers) &&
                numbers[0] <= numbers[1];
    if (sound)
        store_numbers(options, option, numbers);
    else if (definition->most == 0)
        text_format(fault, "'%s' is not one of %s", text, definition->value);
    else
        text_format(fault, "'%s' is not %s, in whole numbers from %" PRIu64 " to %" PRIu64 "%s",
                    text, definition->value, definition->least, definition->most,
                    option == OPTION_LEVELS ? ", the lower first" : "");
}

static void take_time(Options *options, const char *text, Text *fault)
{
    char *end;
    options->budget.seconds = strtod(text, &end);
    if (*end || !(options->budget.seconds > 0 && options->budget.seconds <= 1e9))
        text_format(fault, "'%s' is not a number of seconds above 0", text);
}

/* Appends to `fault` if the value is wrong. */
static void take_value(Options *options, Option option, const char *text, Text *fault)
{
    if (option == OPTION_AFTER || option == OPTION_MOVES) {
        text_cut(&options->moves, 0);
        const char *wrong = moves_parse(&options->moves, text, strlen(text), NULL);
        text_add(fault, wrong ? wrong : "");
    } else if (option == OPTION_KEYS) {
        text_cut(&options->moves, 0);
        text_add(&options->moves, text);
        if (text[strspn(text, "udlrUDLR.")])
            text_add(fault, "the keys are u, d, l, r, and . to wait");
    } else if (option == OPTION_LEGEND) {
        legend_parse(&options->legend, text, fault);
    } else if (option == OPTION_TIME) {
        take_time(options, text, fault);
    } else {
        take_numbers(options, option, text, fault);
    }
}

static Option find_option(const char *argument, uint32_t allowed)
{
    if (strcmp(argument, "-h") == 0)
        return OPTION_HELP;
    if (strncmp(argument, "--", 2) != 0)
        return OPTIONS;
    const size_t length = strcspn(argument + 2, "=");
    Option option = 0;
    while (option < OPTIONS &&
           !((allowed & OPTION_BIT(option)) && strlen(definitions[option].name) == length &&
             strncmp(definitions[option].name, argument + 2, length) == 0))
        option++;
    return option;
}

/* Takes the option at `*index`, and steps past its value. */
static bool take_option(Options *options, uint32_t allowed, int count, char *const *arguments,
                        int *index, Text *error)
{
    const char *argument = arguments[*index], *equals = strchr(argument, '=');
    const Option option = find_option(argument, allowed);
    if (option == OPTIONS) {
        text_format(error, "unknown option '%.*s'", (int)strcspn(argument, "="), argument);
        return false;
    }
    const Definition *definition = &definitions[option];
    Text fault = {0};
    if (!definition->value)
        text_add(&fault, equals ? "takes no value" : "");
    else if (equals || *index + 1 < count)
        take_value(options, option, equals ? equals + 1 : arguments[++*index], &fault);
    else
        text_format(&fault, "needs a value, %s", definition->value);
    options->given |= OPTION_BIT(option);
    const bool sound = fault.length == 0;
    if (!sound)
        text_format(error, "--%s: %s", definition->name, fault.bytes);
    text_free(&fault);
    return sound;
}

static bool check_apart(const Options *options, Option one, Option other, Text *error)
{
    if (!options_given(options, one) || !options_given(options, other))
        return true;
    text_format(error, "--%s and --%s cannot go together", definitions[one].name,
                definitions[other].name);
    return false;
}

bool options_parse(Options *options, uint32_t allowed, int count, char *const *arguments,
                   Text *error)
{
    *options = (Options){.sources = memory_new((size_t)count, sizeof *options->sources),
                         .budget = {.seconds = SOLVER_DEFAULT_SECONDS,
                                    .memory_mib = SOLVER_DEFAULT_MIB,
                                    .threads = 1},
                         .count = 1,
                         .difficulty = 1,
                         .floor = 1};
    bool only_operands = false;
    for (int i = 0; i < count; i++) {
        if (only_operands || arguments[i][0] != '-' || arguments[i][1] == '\0')
            options->sources[options->source_count++] = arguments[i];
        else if (strcmp(arguments[i], "--") == 0)
            only_operands = true;
        else if (!take_option(options, allowed, count, arguments, &i, error))
            return false;
    }
    if (options_given(options, OPTION_BFS))
        options->budget.method = METHOD_BFS;
    return check_apart(options, OPTION_SEED, OPTION_DAILY, error) &&
           check_apart(options, OPTION_BFS, OPTION_OPTIMAL, error);
}

void options_free(Options *options)
{
    free(options->sources);
    text_free(&options->moves);
}

void options_describe(Text *help, uint32_t set)
{
    for (Option option = 0; option < OPTIONS; option++) {
        if (!(set & OPTION_BIT(option)))
            continue;
        const Definition *definition = &definitions[option];
        const size_t start = help->length;
        text_format(help, "  --%s", definition->name);
        if (definition->value)
            text_format(help, " %s", definition->value);
        const int width = (int)(help->length - start);
        if (width < HELP_COLUMN)
            text_format(help, "%*s%s\n", HELP_COLUMN - width, "", definition->help);
        else
            text_format(help, "\n%*s%s\n", HELP_COLUMN, "", definition->help);
    }
}
