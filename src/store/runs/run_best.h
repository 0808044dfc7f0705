/* The tables of best runs: one with vaults, and one without. */
#ifndef STORE_RUNS_RUN_BEST_H
#define STORE_RUNS_RUN_BEST_H

#include "store/disk/store.h"
#include "store/runs/dungeon_record.h"

enum { BEST_RUNS = 10 };

/* How far a run has got. */
typedef struct {
    RunKey key;
    uint32_t generator;
    uint32_t floor, gold, turns, bats;
    uint32_t date; /* YYYYMMDD in UTC, once it has ended */
} RunScore;

/* Best first: by depth, then by gold, and then by fewest turns. */
typedef struct {
    RunScore runs[BEST_RUNS];
    size_t count;
} BestRuns;

BestRuns run_best_load(Store *store, bool vaults);

/* Enters a finished run, unless it is in its table already. Returns its place from 1, or 0 if it
 * did not make the table. A run that skipped floors never does. */
size_t run_best_add(Store *store, const RunScore *score);

#endif
