/* Starting a game in one of the two front ends. */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/subcommand.h"
#include "game/application.h"

/* Reads the config, plays on the terminal or in `lines`, and prints what is left to say. It takes
 * over the opening's collection. */
Status launch_game(const Opening *opening, const Policy *policy, bool lines);

#endif
