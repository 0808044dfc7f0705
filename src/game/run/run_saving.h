/* Opening a run where it was left, and saving it.
 *
 * Catch up before each command, and save at once after a wound. Then neither a kill nor a second
 * window gives a heart back. */
#ifndef GAME_RUN_RUN_SAVING_H
#define GAME_RUN_RUN_SAVING_H

#include "game/run/run.h"

/* The unfinished run with this key, or else the next attempt at it. */
Run run_open(Store *store, const RunKind *kind, RunKey key);

/* The unfinished run that was played last, or no run. */
Run run_open_latest(Store *store, const RunKind *kind);

/* If another window has taken the run further, returns that run, to be played in place of this
 * one. Otherwise it returns no run. */
Run run_catch_up(Store *store, Run run);

/* Saves a run, unless another window has taken it further. One that is over goes into the table of
 * best runs, and its place there is returned, as by run_best_add(). A failed write is deferred. */
size_t run_save(Store *store, Run run);

#endif
