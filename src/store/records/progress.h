/* The player's progress: a record for each board, and the level last played in each pack.
 *
 * Games and bookmarks belong to the board exactly as it is laid out. Solutions count for every form
 * of the puzzle: see rules/identity.h. Whatever goes wrong is told through store_notice(). */
#ifndef STORE_RECORDS_PROGRESS_H
#define STORE_RECORDS_PROGRESS_H

#include "store/records/record_changes.h"
#include "store/records/record_index.h"

typedef struct Progress Progress;

/* The store must outlive it. */
Progress *progress_new(Store *store);

/* Makes a last try at whatever could not be written. */
void progress_free(Progress *progress);

Store *progress_store(const Progress *progress);

/* The board's record, or an empty one, with the solutions of the puzzle's other forms carried over.
 * Release it with record_free(). */
Record progress_load(Progress *progress, const Level *level);

/* Merges the record's changes with what is on disk now, and writes the result. The record then has
 * the merged bookmarks and solutions, and news of the merge. After a failure it still has
 * its changes. */
bool progress_save(Progress *progress, const Level *level, Record *record);

/* For a level that has just been won: whether another form of its puzzle, such as a turned one, has
 * had help that no win has ended. That help counts for this win, which ends it. */
bool progress_claim_help(Progress *progress, const Level *level);

/* Takes over a record that could not be saved, to try again later. Leaves `record` empty. */
void progress_defer(Progress *progress, const Level *level, Record *record);

/* Hands the board's deferred record back, into an empty one. False if there is none. */
bool progress_reclaim(Progress *progress, const Level *level, Record *record);

/* Tries again to write the deferred records, and all that the store has deferred. Each save that
 * succeeds does this too. Returns whether nothing is left. */
bool progress_retry(Progress *progress);

/* How far the player has got with an Entry's rows. This reads no record, but the first time that a
 * board is asked about, it is parsed. For a whole library, cache the keys and ask by those. */
Mark progress_mark(Progress *progress, const char *rows);

/* As progress_mark(), for the cost of a binary search. */
Mark progress_mark_by_key(Progress *progress, BoardKey key);

/* Adds to a collection each board that has a record and is not yet in it, with the
 * record's title. */
void progress_add_boards(Progress *progress, Collection *collection);

/* The index of the level last played, or 0. A pack is known by its boards, not by its name, and
 * keeps its place when it gains levels at its end. */
size_t progress_last_level(Progress *progress, const Collection *collection);
void progress_set_last_level(Progress *progress, const Collection *collection, size_t index);

#endif
