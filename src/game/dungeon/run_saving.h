/* Opening a run where it was left, and keeping it. */
#ifndef GAME_DUNGEON_RUN_SAVING_H
#define GAME_DUNGEON_RUN_SAVING_H

#include "game/dungeon/dungeon_run.h"

/* The unfinished run with this key, or else a new attempt. */
DungeonRun *run_open(Store *store, RunKey key);

/* The key of the unfinished run played last, or else one with a fresh seed. */
RunKey run_default_key(Store *store);

/* The key to play after a run has ended. It is never that of a daily. */
RunKey run_next_key(const DungeonRun *run);

/* A run only goes forward, so call this before each command. If another window has taken the run
 * further, it returns that run, and the caller plays on with it in place of its own. Otherwise
 * NULL. Further means dead, or else on a later floor, or else with fewer hearts, or else a longer
 * log. */
DungeonRun *run_catch_up(const DungeonRun *run, Store *store);

/* Saves a run, unless another window has taken it further. One that is over goes into the table of
 * best runs, and its place there is returned, as by run_best_add(). A failed write is deferred. */
size_t run_save(const DungeonRun *run, Store *store);

/* Whether the run's seed is a date, and it began on the first floor. */
bool run_is_daily(const DungeonRun *run);

/* Whether it is a daily that has been attempted before. Such a run is not ranked. */
bool run_is_practice(const DungeonRun *run);

#endif
