/* The table of best runs of nests. */
#ifndef STORE_RUNS_NESTS_BEST_H
#define STORE_RUNS_NESTS_BEST_H

#include "store/disk/store.h"
#include "store/runs/nests_record.h"

enum { NESTS_BEST_RUNS = 10 };

typedef struct {
    NestsKey key;
    bool won;
    int32_t floor, score, turns, wounds, hints;
    int32_t date; /* YYYYMMDD in UTC, once the run has ended */
} NestsResult;

/* Best first. */
typedef struct {
    NestsResult runs[NESTS_BEST_RUNS];
    size_t count;
} NestsBest;

/* Wins rank above deaths, then deeper floors, higher scores and fewer turns. */
bool nests_result_better(const NestsResult *a, const NestsResult *b);

NestsBest nests_best_load(Store *store);

/* Enters a finished run, unless it is in the table already. Returns its place from 1, or 0 if it
 * did not make the table. A practice run never does. */
size_t nests_best_add(Store *store, const NestsResult *result);

#endif
