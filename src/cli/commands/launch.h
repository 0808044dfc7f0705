/* Starting a game in one of the two front ends. */
#ifndef CLI_COMMANDS_LAUNCH_H
#define CLI_COMMANDS_LAUNCH_H

#include "cli/options/subcommand.h"
#include "game/application.h"

/* Reads the config and plays, on the terminal or, if `lines` is set, in plain lines. Afterwards it
 * prints any messages that were held back. It takes ownership of the opening's collection. */
Status launch_game(const Opening *opening, const Policy *policy, bool lines);

/* The unfinished run that was played last, for printing; or no run. */
Run launch_saved_run(const RunKind *kind);

#endif
