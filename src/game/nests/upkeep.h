/* Keeping a session's board and its saved file in step with its run. */
#ifndef GAME_NESTS_UPKEEP_H
#define GAME_NESTS_UPKEEP_H

#include "game/nests/nests_state.h"

/* While the player is choosing: selects a stair, and makes its room the session's board. */
void upkeep_show_stair(NestsSession *nests, Stair stair);

/* Makes the run's floor the session's board, and starts on the rooms below it. The session must
 * have no board, since that could be one of the rooms that this replaces. */
void upkeep_show_floor(NestsSession *nests);

/* Takes a run over, in place of the one that the session had. */
void upkeep_replace_run(NestsSession *nests, NestsRun *run);

/* A run only goes forward: if another window has taken it further, this one follows. Returns
 * whether it did. */
bool upkeep_catch_up(NestsSession *nests, Outcome *outcome);

/* Whether the run's result will be ranked against other players'. */
bool upkeep_is_ranked(const NestsSession *nests);

/* As SessionOps.save has it. */
bool upkeep_save(Session *session, Outcome *outcome);

/* The run has changed in a way that must not wait to be saved. */
void upkeep_save_now(NestsSession *nests, Outcome *outcome);

#endif
