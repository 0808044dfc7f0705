/* A record's lifetime, and its games in progress. */
#include "store/records/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/disk/hash.h"

SavedSolution saved_solution_copy(const SavedSolution *solution)
{
    SavedSolution copy = *solution;
    copy.moves = memory_copy_if_any(solution->moves);
    copy.name = memory_copy_if_any(solution->name);
    copy.date = memory_copy_if_any(solution->date);
    return copy;
}

void saved_solution_free(SavedSolution *solution)
{
    free(solution->moves);
    free(solution->name);
    free(solution->date);
    *solution = (SavedSolution){0};
}

static void replace_if_any(char **string, const char *with)
{
    char *copy = memory_copy_if_any(with);
    if (copy) {
        free(*string);
        *string = copy;
    }
}

void record_set_titles(Record *record, const char *title, const char *collection)
{
    replace_if_any(&record->title, title);
    replace_if_any(&record->collection, collection);
}

static void forget_changes(Record *record)
{
    for (size_t i = 0; i < record->change_count; i++) {
        bookmark_free(&record->changes[i].bookmark);
        saved_solution_free(&record->changes[i].solution);
    }
    record->change_count = 0;
}

void record_free(Record *record)
{
    free(record->title);
    free(record->collection);
    free(record->moves);
    free(record->reverse.line);
    bookmarks_free(&record->bookmarks);
    for (size_t i = 0; i < record->solution_count; i++)
        saved_solution_free(&record->solutions[i]);
    free(record->solutions);
    forget_changes(record);
    free(record->changes);
    *record = (Record){0};
}

void record_keep_history(Record *record, const History *history)
{
    Text moves = {0};
    for (size_t i = 0; history && i < history_length(history); i++) {
        if (history_joined(history, i))
            text_add_char(&moves, RECORD_JOINED);
        text_add_char(&moves, move_letter(history_move(history, i), history_pushed(history, i)));
    }
    free(record->moves);
    record->moves = moves.bytes;
    record->cursor = history ? history_cursor(history) : 0;
    record->restarted_from = history ? history_restarted_from(history) : 0;
}

History *record_history(const Record *record, const Level *level)
{
    Position start;
    position_start(&start, level);
    History *history = history_new(level, &start, plain_rules());
    for (const char *at = record->moves; at && *at; at++) {
        const bool joined = *at == RECORD_JOINED;
        at += joined;
        Move move;
        if (!move_from_letter(*at, &move) || !history_play(history, move, joined))
            break;
    }
    const size_t place = record->restarted_from ? record->restarted_from : record->cursor;
    if (place < history_length(history))
        history_seek(history, place);
    if (record->restarted_from)
        history_restart(history);
    return history;
}

Bookmark record_game_line(const Record *record, BookmarkKind kind)
{
    Text moves = {0};
    for (const char *at = record->moves; at && *at; at++)
        if (*at != RECORD_JOINED)
            text_add_char(&moves, *at);

    /* If the game stands at the start, the kept line points to where it was before the restart, or
     * else to its end. Otherwise going to it would show nothing of the game. */
    size_t cursor = record->restarted_from ? record->restarted_from : record->cursor;
    if (cursor == 0)
        cursor = moves.length;
    return (Bookmark){text_release(&moves), cursor, record->provenance, .kind = kind};
}

void record_set_reverse(Record *record, const char *line, size_t cursor)
{
    char *copy = memory_copy_if_any(line);
    free(record->reverse.line);
    record->reverse = copy ? (SavedReverse){copy, cursor, record->provenance} : (SavedReverse){0};
}

static size_t jump_length(const char *line)
{
    const char *close = strchr(line, ']');
    return close ? (size_t)(close + 1 - line) : 0;
}

/* Like a forward game, one that stands at its start is kept as pointing to its end. */
Bookmark record_reverse_as_line(const SavedReverse *reverse)
{
    const size_t length = strlen(reverse->line),
                 cursor = jump_length(reverse->line) + reverse->cursor;
    return (Bookmark){reverse->line, reverse->cursor > 0 && cursor < length ? cursor : length,
                      reverse->provenance, .kind = BOOKMARK_REVERSE};
}

SavedReverse record_line_as_reverse(const Bookmark *line)
{
    const size_t jump = jump_length(line->moves);
    return (SavedReverse){line->moves, line->cursor > jump ? line->cursor - jump : 0,
                          line->provenance};
}

uint64_t record_game_stamp(const Record *record)
{
    if (!record->moves && record->provenance == PROVENANCE_UNAIDED)
        return 0;
    uint64_t hash = hash_string(HASH_START, record->moves ? record->moves : "");
    hash = hash_number(hash, record->cursor);
    hash = hash_number(hash, record->restarted_from);
    return hash_number(hash, record->provenance);
}

uint64_t record_reverse_stamp(const Record *record)
{
    const SavedReverse *reverse = &record->reverse;
    if (!reverse->line)
        return 0;
    return hash_number(hash_string(HASH_START, reverse->line), reverse->cursor);
}

void record_mark_saved(Record *record)
{
    forget_changes(record);
    record->game_stamp = record_game_stamp(record);
    record->reverse_stamp = record_reverse_stamp(record);
}
