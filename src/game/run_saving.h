/* Opening a run where it was left, and keeping it. */
#ifndef GAME_RUN_SAVING_H
#define GAME_RUN_SAVING_H

#include "game/run.h"

/* The saved run with this key, or else a new one. */
Run *run_open(Store *store, RunKey key);

/* The key of the unfinished run played last, or else one with a fresh seed. */
RunKey run_default_key(Store *store);

/* Saves a run that is going on. One that is over goes from its file into the table of best runs,
 * and its place there is returned, as by run_best_add(). */
size_t run_save(const Run *run, Store *store);

/* Today in UTC as YYYYMMDD, which is also the seed of the daily run. */
uint32_t run_today(void);

#endif
