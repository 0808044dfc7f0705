/* The files of records, one for each board.
 *
 * A hash of the board only says where to look. The file holds the board, and if that is another
 * board, the next of a few slots is tried. */
#ifndef STORE_RECORDS_RECORD_FILES_H
#define STORE_RECORDS_RECORD_FILES_H

#include "store/disk/store.h"
#include "store/records/record.h"

#define RECORD_FOLDER "boards"

enum { RECORD_SLOTS = 4, NO_SLOT = -1 };

/* Names a file. */
typedef struct {
    uint64_t hash;
    int32_t slot;
} RecordSlot;

typedef struct {
    char text[32];
} RecordFileName;

/* The file's path within the store. */
RecordFileName record_file_name(RecordSlot slot);

/* Reads the name of a file in RECORD_FOLDER. False if it is not that of a record. */
bool record_file_slot(const char *name, RecordSlot *slot);

/* Reads one file into an empty record, and puts its board in `rows`. */
StoreResult record_file_read(Store *store, RecordSlot slot, Record *record, Text *rows);

/* Reads a board's record, if it has one, into an empty record. Returns where to save it. The slot
 * is NO_SLOT if it must not be saved. */
RecordSlot record_file_find(Store *store, const char *rows, Record *record);

bool record_file_write(Store *store, RecordSlot slot, const Record *record, const char *rows);

#endif
