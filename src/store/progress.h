/* The player's progress: a record for each board, and the level last played in each pack.
 * Whatever goes wrong is told through store_notice(). */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "store/record.h"
#include "store/store.h"

typedef struct Progress Progress;

typedef enum { MARK_NONE, MARK_STARTED, MARK_SOLVED_AIDED, MARK_SOLVED } Mark;

/* The store must outlive it. */
Progress *progress_new(Store *store);
void progress_free(Progress *progress);

/* The board's record, or an empty one. Release it with record_free(). */
Record progress_load(Progress *progress, const Level *level);

/* Saves the record, once it has taken in any better results that another game has saved. */
bool progress_save(Progress *progress, const Level *level, Record *record);

/* How far the player has got with an Entry's rows. Only a board that has a record costs a look at
 * the disk, and only the first time, so a browser may ask about every level. */
Mark progress_mark(Progress *progress, const char *rows);

/* Adds to a collection each board that has a record and is not yet in it. */
void progress_add_boards(Progress *progress, Collection *collection);

/* The index of the level last played, or 0. A pack is known by its boards, not by its name. */
size_t progress_last_level(Progress *progress, const Collection *collection);
void progress_set_last_level(Progress *progress, const Collection *collection, size_t index);

#endif
