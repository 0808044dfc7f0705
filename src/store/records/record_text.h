/* A record as the body of a saved file. */
#ifndef STORE_RECORDS_RECORD_TEXT_H
#define STORE_RECORDS_RECORD_TEXT_H

#include "store/records/record.h"

enum { RECORD_VERSION = 3 };

/* Appends the record in the newest version. `rows` is the board, as an Entry has it. */
void record_format(Text *body, const Record *record, const char *rows);

/* Reads a body of any version into an empty record, and appends its board to the empty `rows`. All
 * forward moves are replayed on that board. False, with the record empty, if anything is amiss. */
bool record_parse(Record *record, Text *rows, const char *body, uint32_t version);

#endif
