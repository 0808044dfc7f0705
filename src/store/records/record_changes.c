/* Changes to a record, and the merge that a save makes. */
#include "store/records/record_changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/records/record_solutions.h"

/* Returns the record's own copy of the change. */
static const RecordChange *note(Record *record, RecordChange change)
{
    change.bookmark = bookmark_copy(&change.bookmark);
    change.solution = saved_solution_copy(&change.solution);
    record->changes = memory_grow(record->changes, &record->change_capacity,
                                  record->change_count + 1, sizeof change);
    record->changes[record->change_count] = change;
    return &record->changes[record->change_count++];
}

int record_set_bookmark(Record *record, const char *moves, Provenance provenance, int wanted)
{
    const Bookmark bookmark = {memory_copy_string(moves), strlen(moves), provenance,
                               .kind = BOOKMARK_SET};
    const int number = bookmarks_set(&record->bookmarks, &bookmark, wanted);
    if (number)
        note(record, (RecordChange){CHANGE_SET_BOOKMARK, .bookmark = bookmark, .number = number});
    free(bookmark.moves);
    return number;
}

/* The change is noted even when a bookmark covers the line, since another window may have dropped
 * that bookmark. */
bool record_keep_line(Record *record, const Bookmark *line)
{
    note(record, (RecordChange){CHANGE_KEEP_LINE, .bookmark = *line});
    const Keeping keeping = bookmarks_keep(&record->bookmarks, line);
    if (keeping == KEEPING_DROPPED_ANOTHER)
        record->news |= NEWS_LINE_DROPPED;
    return keeping != KEEPING_NEEDLESS;
}

void record_drop_bookmark(Record *record, int number)
{
    const RecordChange drop = {CHANGE_DROP_BOOKMARK,
                               .bookmark = record->bookmarks.items[number - 1]};
    if (drop.bookmark.moves)
        bookmarks_drop(&record->bookmarks, &note(record, drop)->bookmark);
}

void record_name_bookmark(Record *record, int number, const char *name)
{
    RecordChange change = {CHANGE_NAME_BOOKMARK, .bookmark = record->bookmarks.items[number - 1]};
    change.bookmark.name = memory_copy_if_any(name);
    bookmarks_rename(&record->bookmarks, &note(record, change)->bookmark);
    free(change.bookmark.name);
}

unsigned record_add_solution(Record *record, const Level *level, const char *moves,
                             uint64_t milliseconds, Provenance provenance)
{
    RecordChange change = {CHANGE_ADD_SOLUTION, .milliseconds = milliseconds};
    if (!solutions_replay(&change.solution, level, moves, provenance))
        return 0;
    const unsigned better = solutions_offer(record, &note(record, change)->solution, milliseconds);
    free(change.solution.moves);
    return better;
}

void record_import_solution(Record *record, const SavedSolution *solution)
{
    const RecordChange change = {CHANGE_IMPORT_SOLUTION, .solution = *solution};
    solutions_put(record, &note(record, change)->solution);
}

/* One that is carried over from another form of the puzzle becomes this form's own. */
void record_name_solution(Record *record, size_t index, const char *name)
{
    SavedSolution named = record->solutions[index];
    named.carried = false;
    named.name = memory_copy_if_any(name);
    record_import_solution(record, &named);
    free(named.name);
}

void record_delete_solution(Record *record, size_t index)
{
    const RecordChange change = {CHANGE_DELETE_SOLUTION, .solution = record->solutions[index]};
    solutions_remove(record, note(record, change)->solution.moves);
}

/* Returns `news` if the line had to be kept, with the news of any line that made way for it. */
static RecordNews keep(Record *saved, const Bookmark *line, RecordNews news)
{
    const Keeping keeping = bookmarks_keep(&saved->bookmarks, line);
    if (keeping == KEEPING_NEEDLESS)
        return 0;
    return news | (keeping == KEEPING_DROPPED_ANOTHER ? NEWS_LINE_DROPPED : 0U);
}

/* A merge may have made a kept line of one of the player's bookmarks. */
static void change_bookmark(Record *saved, Bookmark bookmark,
                            void (*change)(Bookmarks *, const Bookmark *))
{
    change(&saved->bookmarks, &bookmark);
    if (bookmark.kind == BOOKMARK_SET) {
        bookmark.kind = BOOKMARK_OVERFLOW;
        change(&saved->bookmarks, &bookmark);
    }
}

static RecordNews repeat_change(Record *saved, const RecordChange *change)
{
    Bookmark bookmark = change->bookmark;
    switch (change->kind) {
    case CHANGE_SET_BOOKMARK:
        if (bookmarks_set(&saved->bookmarks, &bookmark, change->number))
            break;
        bookmark.kind = BOOKMARK_OVERFLOW;
        return keep(saved, &bookmark, NEWS_BOOKMARKS_OVERFLOWED);
    case CHANGE_KEEP_LINE:
        return keep(saved, &bookmark, 0);
    case CHANGE_DROP_BOOKMARK:
        change_bookmark(saved, bookmark, bookmarks_drop);
        break;
    case CHANGE_NAME_BOOKMARK:
        change_bookmark(saved, bookmark, bookmarks_rename);
        break;
    case CHANGE_ADD_SOLUTION:
        solutions_offer(saved, &change->solution, change->milliseconds);
        break;
    case CHANGE_IMPORT_SOLUTION:
        solutions_put(saved, &change->solution);
        break;
    case CHANGE_DELETE_SOLUTION:
        solutions_remove(saved, change->solution.moves);
        break;
    }
    return 0;
}

/* Whether the first `count` bookmarks of each have the same moves under the same numbers. */
static bool same_bookmarks(const Bookmarks *a, const Bookmarks *b, int count)
{
    for (int i = 0; i < count; i++) {
        const char *one = a->items[i].moves, *other = b->items[i].moves;
        if (one && other ? strcmp(one, other) != 0 : one != other)
            return false;
    }
    return true;
}

static RecordNews keep_other_game(Record *saved, const Record *record)
{
    const Bookmark theirs = record_game_line(saved, BOOKMARK_OTHER_GAME);
    const Bookmark ours = record_game_line(record, BOOKMARK_OTHER_GAME);
    const bool within_ours = scan_starts(ours.moves, theirs.moves);
    const RecordNews news = within_ours ? 0 : keep(saved, &theirs, NEWS_OTHER_GAME_KEPT);
    free(theirs.moves);
    free(ours.moves);
    return news;
}

bool record_shares_help(const Record *record, const Record *saved)
{
    if (saved->provenance != PROVENANCE_AIDED || record_game_stamp(saved) == record->game_stamp)
        return false;
    const Bookmark theirs = record_game_line(saved, BOOKMARK_OTHER_GAME);
    const Bookmark ours = record_game_line(record, BOOKMARK_OTHER_GAME);
    const size_t their_length = strlen(theirs.moves), our_length = strlen(ours.moves);
    const size_t shorter = their_length < our_length ? their_length : our_length;
    const bool same_line = strncmp(theirs.moves, ours.moves, shorter) == 0;
    free(theirs.moves);
    free(ours.moves);
    return same_line;
}

static RecordNews merge_game(Record *saved, const Record *record)
{
    const bool we_changed = record_game_stamp(record) != record->game_stamp;
    const bool they_changed = record_game_stamp(saved) != record->game_stamp;
    if (they_changed && !we_changed)
        return 0;
    if (they_changed && !record->moves) { /* we have only won, or only taken a hint */
        saved->provenance = provenance_worse(saved->provenance, record->provenance);
        return 0;
    }
    const RecordNews news = they_changed ? keep_other_game(saved, record) : 0;
    free(saved->moves);
    saved->moves = memory_copy_if_any(record->moves);
    saved->cursor = record->cursor;
    saved->restarted_from = record->restarted_from;
    saved->milliseconds = record->milliseconds;
    saved->provenance = record->provenance;
    return news;
}

static RecordNews merge_reverse(Record *saved, const Record *record)
{
    const uint64_t ours = record_reverse_stamp(record), theirs = record_reverse_stamp(saved);
    const bool they_played = saved->reverse.line && theirs != record->reverse_stamp;
    if (ours == record->reverse_stamp || ours == theirs || (they_played && !record->reverse.line))
        return 0;
    RecordNews news = 0;
    if (they_played && !scan_starts(record->reverse.line, saved->reverse.line)) {
        const Bookmark line = record_reverse_as_line(&saved->reverse);
        news = keep(saved, &line, NEWS_OTHER_REVERSE_KEPT);
    }
    record_set_reverse(saved, record->reverse.line, record->reverse.cursor);
    saved->reverse.provenance = record->reverse.provenance;
    return news;
}

RecordNews record_merge_into(Record *saved, const Record *record)
{
    RecordNews news = 0;
    record_set_titles(saved, record->title, record->collection);
    for (size_t i = 0; i < record->change_count; i++)
        news |= repeat_change(saved, &record->changes[i]);

    /* If both now have the same lines, `record` has already reported whatever was dropped. */
    if (same_bookmarks(&saved->bookmarks, &record->bookmarks, LAST_BOOKMARK))
        news &= ~(RecordNews)NEWS_LINE_DROPPED;
    if (!same_bookmarks(&saved->bookmarks, &record->bookmarks, RECORD_BOOKMARKS))
        news |= NEWS_BOOKMARKS_MERGED;
    news |= merge_game(saved, record);
    return news | merge_reverse(saved, record);
}

void record_adopt(Record *record, Record *saved)
{
    const Record ours = *record, merged = *saved;
    *record = merged;
    *saved = ours;
    record->moves = ours.moves;
    saved->moves = merged.moves;
    record->reverse = ours.reverse;
    saved->reverse = merged.reverse;
    record->cursor = ours.cursor;
    record->restarted_from = ours.restarted_from;
    record->milliseconds = ours.milliseconds;
    record->provenance = ours.provenance;
    record->news = ours.news;
    record_mark_saved(record);
    record_free(saved);
}
