/* Runs on disk. Each RunKey has files of its own, so starting one run never overwrites another. */
#ifndef STORE_RUNS_RUN_FILES_H
#define STORE_RUNS_RUN_FILES_H

#include "store/disk/store.h"
#include "store/runs/dungeon_record.h"

/* A key's two files. */
typedef enum {
    RUN_UNFINISHED,
    RUN_ENDED, /* the last run to end, by which other windows learn of the death */
} RunStage;

typedef struct {
    char text[64];
} RunFileName;

/* The file's path within the store. */
RunFileName run_file_name(RunStage stage, RunKey key);

/* Unless the run is found, the record is left empty. */
StoreResult run_file_load(Store *store, RunStage stage, RunKey key, DungeonRecord *record);

/* For a run that has just been loaded, and does not replay. */
void run_file_set_aside(Store *store, RunStage stage, RunKey key);

/* Writes the run, unless its file is STORE_OFF_LIMITS. An unfinished run also goes to the head of
 * the list of unfinished runs. */
void run_file_save(Store *store, RunStage stage, const DungeonRecord *record);

/* Removes the unfinished run with this record's key, unless it is a later attempt. */
void run_file_remove(Store *store, const DungeonRecord *record);

/* The unfinished run that was saved last. False if there is none. */
bool run_file_latest(Store *store, RunKey *key);

#endif
