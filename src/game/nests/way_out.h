/* How far back a player who has been cornered has to go. */
#ifndef GAME_NESTS_WAY_OUT_H
#define GAME_NESTS_WAY_OUT_H

#include "game/nests/nests_run.h"

/* The fewest turns to undo, after which some turns can be played with no monster wounding; or 0 if
 * a few are not enough. It tells nothing of the crates. */
size_t way_out_turns_back(const NestsRun *run);

#endif
