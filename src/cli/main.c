/* The entry point: finds the subcommand, checks its command line, and runs it or prints help. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/batch/output.h"
#include "cli/options/subcommand.h"
#include "store/packs/source.h"

static const Subcommand *const subcommands[] = {
#define SUBCOMMAND(name) &subcommand_##name,
#include "cli/options/subcommands.def"
#undef SUBCOMMAND
};

static const char *const operand_usage[] = {
    [OPERANDS_NONE] = "",
    [OPERANDS_SOURCES] = "[SOURCE...] ",
    [OPERANDS_SOME_SOURCES] = "SOURCE... ",
    [OPERANDS_FILE] = "[FILE] ",
    [OPERANDS_FOLDER] = "FOLDER ",
};

static void describe_program(Text *help)
{
    text_add(help, "usage: cratecrawl [COMMAND] [SOURCE...] [OPTION...]\n\n"
                   "A crate-pushing puzzle game that can tell whether you can still win.\n\n"
                   "Commands:\n");
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        text_format(help, "  %-10s%s%s\n", subcommands[i]->name, subcommands[i]->summary,
                    i == 0 ? " (the default)" : "");
    text_add(help, "\nOptions for play; see 'cratecrawl COMMAND --help' for the others:\n");
}

/* The shell completions read this text, so its layout matters. `named` is false if the subcommand
 * is the default, and was left out of the command line. */
static void describe(Text *help, const Subcommand *subcommand, bool named)
{
    const Operands operands = subcommand->operands;
    if (named)
        text_format(help, "usage: cratecrawl %s %s[OPTION...]\n\n%c%s.\n\nOptions:\n",
                    subcommand->name, operand_usage[operands], subcommand->summary[0] - 'a' + 'A',
                    subcommand->summary + 1);
    else
        describe_program(help);
    options_describe(help, subcommand->options);
    if (operands == OPERANDS_SOURCES || operands == OPERANDS_SOME_SOURCES)
        text_add(help, "\nA SOURCE is a file, a folder, an archive, - for standard input, or the\n"
                       "name of a pack; 'cratecrawl list --packs' prints those.\n");
    if (operands == OPERANDS_SOURCES)
        text_add(help, "With none, levels piped in are read, or else the built-in ones.\n");
    text_add(help, "\nExit status: 0 all well; 1 a \"no\"; 2 bad usage or input; 3 out of budget.\n"
                   "The manual is cratecrawl(6).\n");
}

static const Subcommand *find_subcommand(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        if (strcmp(subcommands[i]->name, name) == 0)
            return subcommands[i];
    return NULL;
}

static bool check_operands(const Subcommand *subcommand, const Options *options, Text *error)
{
    const char *name = subcommand->name;
    const Operands operands = subcommand->operands;
    const size_t count = options->operand_count;
    if (operands == OPERANDS_NONE && count > 0)
        text_format(error, "%s takes no SOURCE, but got '%s'", name, options->operands[0]);
    else if (operands == OPERANDS_SOME_SOURCES && count == 0 && !source_piped())
        text_format(error, "%s needs a SOURCE", name);
    else if (operands == OPERANDS_FOLDER && count == 0)
        text_format(error, "%s needs a FOLDER", name);
    else if ((operands == OPERANDS_FILE || operands == OPERANDS_FOLDER) && count > 1)
        text_format(error, "%s takes one %s, but also got '%s'", name,
                    operands == OPERANDS_FILE ? "FILE" : "FOLDER", options->operands[1]);
    return error->length == 0;
}

/* Appends to `error` if the command line is at fault. */
static Status obey(const Subcommand *subcommand, bool named, Options *options, Text *error)
{
    Text text = {0};
    if (options_given(options, OPTION_HELP))
        describe(&text, subcommand, named);
    else if (options_given(options, OPTION_VERSION))
        text_add(&text, "cratecrawl " CRATECRAWL_VERSION "\n");
    else if (check_operands(subcommand, options, error) && options_read_input(options, error))
        return subcommand->run(options);
    output_send(&text);
    text_free(&text);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* passing a limit on file size is then a failed write, not death */

    const Subcommand *named = argc > 1 ? find_subcommand(argv[1]) : NULL;
    const Subcommand *subcommand = named ? named : subcommands[0];
    const int skipped = named ? 2 : argc > 0;
    Options options;
    Text error = {0};
    Status status = STATUS_TROUBLE;
    if (options_parse(&options, subcommand->options, argc - skipped, argv + skipped, &error))
        status = obey(subcommand, named != NULL, &options, &error);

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
    return (int)status;
}
