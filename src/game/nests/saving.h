/* Opening a run of nests where it was left, and keeping it.
 *
 * Catch up before each command, and save at once after a wound. Then neither a kill nor a second
 * window gives a heart back. */
#ifndef GAME_NESTS_SAVING_H
#define GAME_NESTS_SAVING_H

#include "game/nests/nests_run.h"

/* The seed's unfinished run, or else the next attempt at it. */
NestsRun *nests_open(Store *store, uint32_t seed);

/* The unfinished run that was played last, or NULL. */
NestsRun *nests_open_latest(Store *store);

/* If another window has taken the run further, or begun a later attempt, returns that run, to be
 * played in place of this one. Otherwise NULL. */
NestsRun *nests_catch_up(Store *store, const NestsRun *run);

/* Saves a run, unless another window has taken it further. One that is over goes into the table of
 * best runs, and its place there is returned, as by nests_best_add(). */
size_t nests_save(Store *store, const NestsRun *run);

#endif
