/* Loading and saving records, and holding those that could not be saved. */
#include "store/records/progress.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/text/rows.h"
#include "store/disk/hash.h"
#include "store/records/record_forms.h"

/* What a level's record is found by. */
typedef struct {
    char *rows;
    BoardKey key;
} KeyedBoard;

typedef struct {
    Level *level;
    uint64_t board; /* as in its BoardKey */
    Record record;
} DeferredRecord;

struct Progress {
    Store *store;
    RecordIndex *index; /* NULL until it is first needed */
    BoardKeyMemo keys;
    DeferredRecord *deferred;
    size_t deferred_count, deferred_capacity;
};

Progress *progress_new(Store *store)
{
    Progress *progress = memory_new(1, sizeof *progress);
    progress->store = store;
    return progress;
}

void progress_free(Progress *progress)
{
    if (!progress)
        return;
    progress_retry(progress);
    for (size_t i = 0; i < progress->deferred_count; i++) {
        level_free(progress->deferred[i].level);
        record_free(&progress->deferred[i].record);
    }
    free(progress->deferred);
    index_close(progress->index);
    board_key_memo_free(&progress->keys);
    free(progress);
}

Store *progress_store(const Progress *progress)
{
    return progress->store;
}

static RecordIndex *index_of(Progress *progress)
{
    if (!progress->index)
        progress->index = index_open(progress->store);
    return progress->index;
}

/* The caller frees its rows. */
static KeyedBoard key_board(const Level *level)
{
    Position start;
    position_start(&start, level);
    Text rows = {0};
    board_format(&rows, level, &start);
    rows_tidy(&rows);
    const BoardKey key = {identity_of(level), hash_string(HASH_START, text_string(&rows))};
    return (KeyedBoard){text_release(&rows), key};
}

/* Loading and saving */

static DeferredRecord *find_deferred(const Progress *progress, const KeyedBoard *board)
{
    for (size_t i = 0; i < progress->deferred_count; i++)
        if (progress->deferred[i].board == board->key.board)
            return &progress->deferred[i];
    return NULL;
}

Record progress_load(Progress *progress, const Level *level)
{
    const KeyedBoard board = key_board(level);
    Record record = {0};
    record_file_find(progress->store, board.rows, &record);
    const DeferredRecord *deferred = find_deferred(progress, &board);
    if (deferred)
        record_merge_into(&record, &deferred->record);
    forms_carry_solutions(index_of(progress), level, board.key, &record);
    free(board.rows);
    return record;
}

static bool save_record(Progress *progress, const Level *level, Record *record)
{
    const KeyedBoard board = key_board(level);
    RecordIndex *index = index_of(progress);
    const size_t failures = store_failures(progress->store);
    Record saved = {0};

    store_lock(progress->store);
    forms_delete_solutions(index, level, board.key, record);
    const RecordSlot slot = record_file_find(progress->store, board.rows, &saved);
    const bool played = record->moves && record_game_stamp(record) != record->game_stamp;
    if (played && record_shares_help(record, &saved))
        record->provenance = PROVENANCE_AIDED;
    const RecordNews news = record_merge_into(&saved, record);
    const bool written = store_failures(progress->store) == failures &&
                         record_file_write(progress->store, slot, &saved, board.rows);
    index_note(index, board.key, slot, &saved, written);
    store_unlock(progress->store);

    if (written) {
        record_adopt(record, &saved);
        record->news |= news;
        forms_carry_solutions(index, level, board.key, record);
    }
    record_free(&saved);
    free(board.rows);
    return written;
}

bool progress_save(Progress *progress, const Level *level, Record *record)
{
    const bool written = save_record(progress, level, record);
    if (written)
        progress_retry(progress);
    return written;
}

/* The index is read afresh, since the other form may be new, and in another window. */
bool progress_claim_help(Progress *progress, const Level *level)
{
    index_close(progress->index);
    progress->index = NULL;
    const KeyedBoard board = key_board(level);
    RecordIndex *index = index_of(progress);
    store_lock(progress->store);
    const bool helped = forms_claim_help(index, board.key);
    store_unlock(progress->store);
    free(board.rows);
    return helped;
}

/* What could not be saved */

void progress_defer(Progress *progress, const Level *level, Record *record)
{
    const KeyedBoard board = key_board(level);
    progress->deferred = memory_grow(progress->deferred, &progress->deferred_capacity,
                                     progress->deferred_count + 1, sizeof *progress->deferred);
    progress->deferred[progress->deferred_count++] =
        (DeferredRecord){level_copy(level), board.key.board, *record};
    *record = (Record){0};
    free(board.rows);
}

static Record take_deferred(Progress *progress, DeferredRecord *deferred)
{
    const Record record = deferred->record;
    level_free(deferred->level);
    *deferred = progress->deferred[--progress->deferred_count];
    return record;
}

bool progress_reclaim(Progress *progress, const Level *level, Record *record)
{
    if (progress->deferred_count == 0)
        return false;
    const KeyedBoard board = key_board(level);
    DeferredRecord *deferred = find_deferred(progress, &board);
    if (deferred)
        *record = take_deferred(progress, deferred);
    free(board.rows);
    return deferred != NULL;
}

bool progress_retry(Progress *progress)
{
    for (size_t i = progress->deferred_count; i > 0; i--) {
        DeferredRecord *deferred = &progress->deferred[i - 1];
        if (!save_record(progress, deferred->level, &deferred->record))
            continue;
        Record record = take_deferred(progress, deferred);
        /* The level is not open, so nobody is there to read the record's news. */
        if (record.news & NEWS_LINE_DROPPED)
            store_notify(progress->store,
                         "A level that was saved late had no room for one of its older lines");
        record_free(&record);
    }
    return store_retry(progress->store) && progress->deferred_count == 0;
}

/* All the records */

Mark progress_mark_by_key(Progress *progress, BoardKey key)
{
    size_t count;
    const IndexEntry *entries = index_find(index_of(progress), key.id, &count);
    Mark mark = MARK_NONE;
    for (size_t i = 0; i < count; i++) {
        const bool applies = entries[i].mark != MARK_STARTED || entries[i].key.board == key.board;
        if (applies && entries[i].mark > mark)
            mark = entries[i].mark;
    }
    return mark;
}

Mark progress_mark(Progress *progress, const char *rows)
{
    if (index_of(progress)->count == 0)
        return MARK_NONE;
    return progress_mark_by_key(progress, board_key_remembered(&progress->keys, rows));
}

void progress_add_boards(Progress *progress, Collection *collection)
{
    const size_t count = collection_count(collection);
    uint64_t *present = memory_new(count, sizeof *present);
    for (size_t i = 0; i < count; i++)
        present[i] = hash_string(HASH_START, collection_entry(collection, i).rows);
    qsort(present, count, sizeof *present, hash_compare);

    collection_describe(collection, &(Heading){0});
    const RecordIndex *index = index_of(progress);
    Text rows = {0};
    for (size_t i = 0; i < index->count; i++) {
        const IndexEntry *entry = &index->entries[i];
        if (entry->slot.slot == NO_SLOT ||
            bsearch(&entry->key.board, present, count, sizeof *present, hash_compare))
            continue;
        Record record = {0};
        if (record_file_read(progress->store, entry->slot, &record, &rows) == STORE_FOUND)
            collection_add(collection, &(Entry){.title = record.title, .rows = text_string(&rows)});
        record_free(&record);
    }
    text_free(&rows);
    free(present);
}
