/* Sharing solutions among the forms of one puzzle: turned, mirrored or redecorated boards.
 *
 * A solution is saved only with the board that it was found on, and is carried to the others each
 * time that they are loaded. */
#ifndef STORE_RECORDS_RECORD_FORMS_H
#define STORE_RECORDS_RECORD_FORMS_H

#include "store/records/record_index.h"

/* Adds the solutions of the level's other forms to its record, marked as carried. */
void forms_carry_solutions(const RecordIndex *index, const Level *level, BoardKey key,
                           Record *record);

/* Deletes from the other forms' files the solutions that have been deleted from this record since
 * it was saved. Otherwise they would be carried back. The store must be locked. */
void forms_delete_solutions(RecordIndex *index, const Level *level, BoardKey key,
                            const Record *record);

/* Does the work of progress_claim_help(). The store must be locked. */
bool forms_claim_help(RecordIndex *index, BoardKey key);

#endif
