/* A record as the body of a saved file. */
#ifndef STORE_RECORD_TEXT_H
#define STORE_RECORD_TEXT_H

#include "store/record.h"

enum { RECORD_VERSION = 1 };

/* `rows` is the board, as an Entry has it. */
void record_format(Text *body, const Record *record, const char *rows);

/* Fills in an empty record and appends its board to the empty `rows`. Everything in it is replayed
 * on that board. False, with the record left empty, if anything is amiss. */
bool record_parse(Record *record, Text *rows, const char *body);

#endif
