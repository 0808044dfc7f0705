/* Records: keeping a game, and keeping the best of its results. */
#include "store/record.h"

#include <stdlib.h>

#include "base/memory.h"

static void free_results(Results *results)
{
    free(results->by_moves.moves);
    free(results->by_pushes.moves);
}

void record_free(Record *record)
{
    free(record->moves);
    for (size_t i = 0; i < RECORD_BOOKMARKS; i++)
        free(record->bookmarks[i]);
    free_results(&record->overall);
    free_results(&record->unaided);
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

static bool keep_better(Best *best, const Best *other, bool (*is_better)(Score, Score))
{
    if (!other->moves || (best->moves && !is_better(other->score, best->score)))
        return false;
    free(best->moves);
    *best = (Best){memory_copy_string(other->moves), other->score};
    return true;
}

static unsigned merge_results(Results *results, const Results *other)
{
    unsigned better = 0;
    if (keep_better(&results->by_moves, &other->by_moves, score_fewer_moves))
        better |= BETTER_MOVES;
    if (keep_better(&results->by_pushes, &other->by_pushes, score_fewer_pushes))
        better |= BETTER_PUSHES;
    if (other->milliseconds > 0 &&
        (results->milliseconds == 0 || other->milliseconds < results->milliseconds)) {
        results->milliseconds = other->milliseconds;
        better |= BETTER_TIME;
    }
    return better;
}

bool best_replay(Best *best, const Level *level, const char *moves)
{
    Text played = {0};
    Problem problem;
    const bool solved =
        solution_check(&(Solution){.moves = moves}, level, &best->score, &problem, &played);
    if (!solved)
        text_free(&played);
    best->moves = played.bytes;
    return solved;
}

unsigned record_add_solution(Record *record, const Level *level, const char *moves,
                             uint64_t milliseconds, bool aided)
{
    Best best;
    if (!best_replay(&best, level, moves))
        return 0;
    const Results results = {best, best, milliseconds};
    if (!aided)
        merge_results(&record->unaided, &results);
    const unsigned better = merge_results(&record->overall, &results);
    free(best.moves);
    return better;
}

void record_merge(Record *record, const Record *other)
{
    merge_results(&record->overall, &other->overall);
    merge_results(&record->unaided, &other->unaided);
}
