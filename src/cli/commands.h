/* The subcommands. Each has a file of its own, and a row in the table in commands.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

/* The exit statuses. */
typedef enum {
    STATUS_OK = 0,
    STATUS_NO = 1,      /* a dead or unplayable level, a wrong solution */
    STATUS_TROUBLE = 2, /* bad usage or unreadable input */
    STATUS_UNKNOWN = 3, /* a budget ran out, and nothing was a "no" */
} Status;

Status command_play(const Options *options);
Status command_dungeon(const Options *options);
Status command_solve(const Options *options);
Status command_verify(const Options *options);
Status command_list(const Options *options);
Status command_convert(const Options *options);
Status command_generate(const Options *options);
Status command_export(const Options *options);

/* Runs the command line, given without the program's name. */
Status commands_run(int count, char *const *arguments);

#endif
