/* Changing a record's bookmarks and solutions, and merging it with what is on disk.
 *
 * Each change is made to the record and also noted in it. A save reads the file afresh, makes the
 * noted changes to that, and writes the result. So a window never undoes another's work: it neither
 * loses what the other added, nor brings back what the other removed. */
#ifndef STORE_RECORDS_RECORD_CHANGES_H
#define STORE_RECORDS_RECORD_CHANGES_H

#include "store/records/record.h"

/* Sets one of the player's bookmarks, as bookmarks_set() does. `wanted` may be 0. */
int record_set_bookmark(Record *record, const char *moves, Provenance provenance, int wanted);

/* Adds a kept line (see bookmarks.h). Returns false if a line that is there already covers it. */
bool record_keep_line(Record *record, const Bookmark *line);

/* Drops one of the player's bookmarks, or a kept line. */
void record_drop_bookmark(Record *record, int number);

/* These two take the name away if it is "". The bookmark must be in use. */
void record_name_bookmark(Record *record, int number, const char *name);
void record_name_solution(Record *record, size_t index, const char *name);

/* Replays `moves`. If they solve the level, and solutions_improved_by() holds, keeps them. A time
 * of 0 means untimed. Returns the set of Better that says how the overall results improved. */
unsigned record_add_solution(Record *record, const Level *level, const char *moves,
                             uint64_t milliseconds, Provenance provenance);

/* Adds a solution that has been replayed, whether it is a best or not. If the record has its
 * moves already, they take its name and date. */
void record_import_solution(Record *record, const SavedSolution *solution);

/* Deletes record->solutions[index]. */
void record_delete_solution(Record *record, size_t index);

/* Whether another window has since saved a game that had help, on the same line as this record's:
 * one of the two begins with the other. That help counts for this game too. */
bool record_shares_help(const Record *record, const Record *saved);

/* Makes the changes of `record` to `saved`, which has just been read from disk. If both have a new
 * game in progress, that of `saved` becomes a kept line. Returns what the player should be told. */
RecordNews record_merge_into(Record *saved, const Record *record);

/* Call this after `saved` has been written. `record` takes over the bookmarks and solutions of
 * `saved`, but keeps its own games in progress. Leaves `saved` empty. */
void record_adopt(Record *record, Record *saved);

#endif
