/* Unfinished runs on disk. Each has a file of its own, so starting one never costs another. */
#ifndef STORE_RUN_FILES_H
#define STORE_RUN_FILES_H

#include "store/run_record.h"
#include "store/store.h"

/* False if there is no such run, or none that this release can read. */
bool run_file_load(Store *store, RunKey key, RunRecord *record);

/* For a run that has just been loaded, and does not replay. */
void run_file_set_aside(Store *store, RunKey key);

/* Saves the run, and makes it the latest. */
void run_file_save(Store *store, const RunRecord *record);

void run_file_remove(Store *store, RunKey key);

/* The unfinished run that was saved last. False if there is none. */
bool run_file_latest(Store *store, RunKey *key);

#endif
