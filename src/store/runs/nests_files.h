/* Runs of nests on disk. Each seed has a file that holds its latest attempt. The file stays when
 * the run ends, since it is what marks the next attempt as practice. */
#ifndef STORE_RUNS_NESTS_FILES_H
#define STORE_RUNS_NESTS_FILES_H

#include "store/disk/store.h"
#include "store/runs/nests_record.h"

/* The record is empty unless the result is STORE_FOUND. */
StoreResult nests_file_load(Store *store, uint32_t seed, NestsRecord *record);

/* For a run that has just been loaded, and does not replay. */
void nests_file_set_aside(Store *store, uint32_t seed);

/* Replaces the seed's file. Load it first, under the same lock, to learn whether that is right. */
bool nests_file_write(Store *store, const NestsRecord *record);

/* Puts a seed at the head of the list of unfinished runs, or takes it out. */
void nests_file_list(Store *store, uint32_t seed, bool unfinished);

/* The seed at the head of that list. False if it is empty. */
bool nests_file_latest(Store *store, uint32_t *seed);

#endif
