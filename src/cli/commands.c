/* The table of subcommands, and their help. */
#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/output.h"
#include "store/packs.h"

#define WITH(name) OPTION_BIT(OPTION_##name)

typedef struct {
    const char *name;
    Status (*run)(const Options *options);
    const char *summary;
    uint32_t options; /* a command takes SOURCEs if it takes --legend */
} Command;

/* The first is the default. */
static const Command commands[] = {
    {"play", command_play, "play levels", WITH(LEVEL) | WITH(LEGEND)},

    {"dungeon", command_dungeon, "play the roguelike dungeon",
     WITH(SEED) | WITH(DAILY) | WITH(FLOOR) | WITH(NO_VAULTS) | WITH(KEYS) | WITH(PRINT) |
         WITH(JSON)},

    {"solve", command_solve, "say whether levels can be solved, and how",
     WITH(LEVELS) | WITH(AFTER) | WITH(TIME) | WITH(MEMORY) | WITH(THREADS) | WITH(MAX_POSITIONS) |
         WITH(BFS) | WITH(OPTIMAL) | WITH(LEGEND) | WITH(JSON)},

    {"verify", command_verify, "check solutions",
     WITH(LEVELS) | WITH(MOVES) | WITH(LEGEND) | WITH(JSON)},

    {"list", command_list, "list levels", WITH(LEVELS) | WITH(LEGEND) | WITH(JSON)},

    {"convert", command_convert, "write levels in another format",
     WITH(LEVELS) | WITH(TO) | WITH(LEGEND)},

    {"generate", command_generate, "make new levels, as .sok",
     WITH(SEED) | WITH(COUNT) | WITH(DIFFICULTY) | WITH(SIZE) | WITH(CRATES)},

    {"export", command_export, "write your own solutions, as .sok", WITH(LEVELS) | WITH(LEGEND)},
};

/* The shell completions take the names of packs from here. */
static void describe_sources(Text *help)
{
    text_add(help, "\nA SOURCE is a file, a folder, the name of a pack, or - for standard input.\n"
                   "With none, levels piped in are read, or else the built-in ones.\nPacks:");
    Packs packs = packs_find();
    for (size_t i = 0; i < packs.count; i++)
        text_format(help, " %s", packs.items[i].name);
    text_add_char(help, '\n');
    packs_free(&packs);
}

static bool takes_sources(const Command *command)
{
    return (command->options & WITH(LEGEND)) != 0;
}

static void describe_program(Text *help)
{
    text_add(help, "usage: cratecrawl [COMMAND] [SOURCE...] [OPTION...]\n\n"
                   "A crate-pushing puzzle game that can tell whether you can still win.\n\n"
                   "Commands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        text_format(help, "  %-10s%s%s\n", commands[i].name, commands[i].summary,
                    i == 0 ? " (the default)" : "");
    text_add(help, "\nOptions for play; see 'cratecrawl COMMAND --help' for the others:\n");
}

static void describe(Text *help, const Command *command, bool named)
{
    if (named)
        text_format(help, "usage: cratecrawl %s %s[OPTION...]\n\n%c%s.\n\nOptions:\n",
                    command->name, takes_sources(command) ? "[SOURCE...] " : "",
                    command->summary[0] - 'a' + 'A', command->summary + 1);
    else
        describe_program(help);
    options_describe(help, command->options | WITH(HELP) | WITH(VERSION));
    if (takes_sources(command))
        describe_sources(help);
    text_add(help, "\nExit status: 0 all well; 1 a \"no\"; 2 bad usage or input; 3 out of budget.\n"
                   "The manual is cratecrawl(6).\n");
}

static const Command *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

static Status obey(const Command *command, bool named, const Options *options, Text *error)
{
    Text text = {0};
    if (options_given(options, OPTION_HELP))
        describe(&text, command, named);
    else if (options_given(options, OPTION_VERSION))
        text_add(&text, "cratecrawl " CRATECRAWL_VERSION "\n");
    else if (options->source_count > 0 && !takes_sources(command))
        text_format(error, "%s takes no SOURCE, but got '%s'", command->name, options->sources[0]);
    else if ((command->options & WITH(TO)) && !options_given(options, OPTION_TO))
        text_format(error, "%s needs --to xsb|sok|slc|rle", command->name);
    else
        return command->run(options);
    output_send(&text);
    text_free(&text);
    return STATUS_OK;
}

Status commands_run(int count, char *const *arguments)
{
    const Command *named = count > 0 ? find_command(arguments[0]) : NULL;
    const Command *command = named ? named : &commands[0];
    Options options;
    Text error = {0};
    Status status = STATUS_TROUBLE;
    if (options_parse(&options, command->options | WITH(HELP) | WITH(VERSION),
                      named ? count - 1 : count, named ? arguments + 1 : arguments, &error))
        status = obey(command, named != NULL, &options, &error);

    if (error.length > 0) {
        output_complain("%s; see 'cratecrawl %s%s--help'", error.bytes, named ? named->name : "",
                        named ? " " : "");
        status = STATUS_TROUBLE;
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        output_complain("cannot write the output: %s", strerror(errno));
        status = STATUS_TROUBLE;
    }
    options_free(&options);
    text_free(&error);
    return status;
}
