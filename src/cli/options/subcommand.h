/* What a subcommand is. Each is defined in a file of its own, and named in subcommands.def. */
#ifndef CLI_OPTIONS_SUBCOMMAND_H
#define CLI_OPTIONS_SUBCOMMAND_H

#include "cli/options/options.h"
#include "cli/options/status.h"

/* The arguments that a subcommand takes besides its options. */
typedef enum {
    OPERANDS_NONE,
    OPERANDS_SOURCES,      /* [SOURCE...] */
    OPERANDS_SOME_SOURCES, /* SOURCE..., or else something piped in */
    OPERANDS_FILE,         /* [FILE] */
    OPERANDS_FOLDER,       /* FOLDER */
} Operands;

typedef struct {
    const char *name;
    const char *summary; /* for help: a phrase that starts with a small letter */
    Operands operands;
    Option options[OPTIONS]; /* in the order of help; --help and --version are implied */

    /* Called once the command line has been found to fit the fields above. */
    Status (*run)(const Options *options);
} Subcommand;

#define SUBCOMMAND(name) extern const Subcommand subcommand_##name;
#include "cli/options/subcommands.def"
#undef SUBCOMMAND

#endif
