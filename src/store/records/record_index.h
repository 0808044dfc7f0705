/* A summary of every record, by puzzle. It gives a level's mark, and finds the records of a
 * puzzle's other forms, without reading any record.
 *
 * A large index is cached in a file. Each entry is checked against its record's file before it is
 * believed, so the cache may be stale, damaged or deleted at no cost but time. */
#ifndef STORE_RECORDS_RECORD_INDEX_H
#define STORE_RECORDS_RECORD_INDEX_H

#include "store/records/board_keys.h"
#include "store/records/record_files.h"

/* How far the player has got with a level. An imported solution gives MARK_SOLVED. */
typedef enum { MARK_NONE, MARK_STARTED, MARK_SOLVED_AIDED, MARK_SOLVED } Mark;

typedef struct {
    BoardKey key;
    RecordSlot slot;
    uint64_t stamp; /* disk_stamp() of the file, or 0 if the mark has not been saved */
    Mark mark;
} IndexEntry;

typedef struct {
    Store *store;
    IndexEntry *entries; /* in order of id */
    size_t count, capacity;
    size_t uncached; /* how many entries the cache lacks, or has wrong */
} RecordIndex;

/* Summarizes the records that are in the store now. */
RecordIndex *index_open(Store *store);

/* Updates the cache if that is worth a write. `index` may be NULL. */
void index_close(RecordIndex *index);

/* The entries of all the forms of one puzzle: `count` of them, good until the next index_note(). */
const IndexEntry *index_find(const RecordIndex *index, PuzzleId id, size_t *count);

/* Notes a board's record. `on_disk` means that the file in `slot` holds exactly this record, which
 * is certain only while the store is locked. */
void index_note(RecordIndex *index, BoardKey key, RecordSlot slot, const Record *record,
                bool on_disk);

#endif
