/* Stepping through the lines of floors that are over: the player's own, par's, and on a host those
 * of other players. */
#ifndef GAME_NESTS_WATCHING_H
#define GAME_NESTS_WATCHING_H

#include "game/nests/nests_state.h"

/* Begins on the session's own run if `row` is 0, and otherwise on the run in that row of the day's
 * shared table. If that is not allowed now, it says why. */
void watching_open(NestsSession *nests, size_t row, Outcome *outcome);

/* The session must have no board. Its `run` is then to be set again. */
void watching_clear(NestsWatch *watch);

/* As SessionOps.act, while a line is being watched. */
bool watching_act(NestsSession *nests, const Action *action, Outcome *outcome);

/* Whose line this is, and how far it has got. */
Message watching_caption(const NestsWatch *watch);

/* The date of the shared table whose rows can be watched; or 0, with the reason in `why_not`. */
uint32_t watching_shared_day(const NestsSession *nests, Phrase *why_not);

#endif
