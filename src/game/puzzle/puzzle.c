/* A level being played. */
#include "game/puzzle/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/scan.h"
#include "formats/model/limits.h"
#include "rules/reverse.h"

void puzzle_open(Puzzle *puzzle, Level *level, Progress *progress)
{
    *puzzle = (Puzzle){.level = level, .progress = progress};
    puzzle->unsaved = puzzle->save_failed = progress_reclaim(progress, level, &puzzle->record);
    if (!puzzle->unsaved)
        puzzle->record = progress_load(progress, level);
    puzzle->history = record_history(&puzzle->record, level);
    puzzle->untimed = puzzle->record.milliseconds == 0;
}

const Position *puzzle_position(const Puzzle *puzzle)
{
    return history_position(puzzle->history);
}

bool puzzle_solved(const Puzzle *puzzle)
{
    return position_solved(puzzle_position(puzzle), puzzle->level);
}

uint64_t puzzle_milliseconds(const Puzzle *puzzle)
{
    return puzzle->clock_running ? (uint64_t)((clock_seconds() - puzzle->clock_origin) * 1000)
                                 : puzzle->record.milliseconds;
}

void puzzle_pause(Puzzle *puzzle)
{
    puzzle->record.milliseconds = puzzle_milliseconds(puzzle);
    puzzle->clock_running = false;
}

/* The time as a record keeps it, where 0 is for a game that is not timed. */
static uint64_t time_to_keep(const Puzzle *puzzle)
{
    const uint64_t milliseconds = puzzle_milliseconds(puzzle);
    return puzzle->untimed ? 0 : milliseconds > 0 ? milliseconds : 1;
}

/* A finished game is not one in progress: the level next opens afresh, and unaided. */
static void put_game_in_record(Puzzle *puzzle)
{
    Record *record = &puzzle->record;
    const bool over = puzzle_solved(puzzle);
    puzzle_leave_reverse(puzzle);
    record_keep_history(record, over ? NULL : puzzle->history);
    record->milliseconds = over ? 0 : time_to_keep(puzzle);
    if (over)
        record->provenance = PROVENANCE_UNAIDED;
}

/* The time and the provenance are put back afterwards, since undo can go on with a won game. */
bool puzzle_save(Puzzle *puzzle)
{
    if (!puzzle->unsaved)
        return true;
    Record *record = &puzzle->record;
    const uint64_t milliseconds = puzzle_milliseconds(puzzle);
    const Provenance provenance = record->provenance;
    put_game_in_record(puzzle);
    puzzle->unsaved = puzzle->save_failed = !progress_save(puzzle->progress, puzzle->level, record);
    record->milliseconds = milliseconds;
    record->provenance = provenance_worse(record->provenance, provenance);
    return !puzzle->save_failed;
}

void puzzle_close(Puzzle *puzzle)
{
    if (puzzle->save_failed) {
        put_game_in_record(puzzle);
        progress_defer(puzzle->progress, puzzle->level, &puzzle->record);
    }
    history_free(puzzle->history);
    record_free(&puzzle->record);
    level_free(puzzle->level);
    *puzzle = (Puzzle){0};
}

RecordNews puzzle_take_news(Puzzle *puzzle)
{
    const RecordNews news = puzzle->record.news;
    puzzle->record.news = 0;
    return news;
}

Provenance puzzle_provenance(const Puzzle *puzzle)
{
    return puzzle->record.provenance;
}

static void lower_provenance(Puzzle *puzzle, Provenance provenance)
{
    puzzle->unsaved |= provenance > puzzle->record.provenance;
    puzzle->record.provenance = provenance_worse(puzzle->record.provenance, provenance);
}

void puzzle_aid(Puzzle *puzzle)
{
    lower_provenance(puzzle, PROVENANCE_AIDED);
}

void puzzle_moves(const Puzzle *puzzle, Text *moves)
{
    history_spell(puzzle->history, history_cursor(puzzle->history), moves);
}

/* A save notices another window's hint by itself, but a win is scored before it is saved. Help on a
 * turned or redecorated board is help on this one. */
static void notice_help_elsewhere(Puzzle *puzzle)
{
    Record saved = progress_load(puzzle->progress, puzzle->level);
    record_keep_history(&puzzle->record, puzzle->history);
    if (progress_claim_help(puzzle->progress, puzzle->level) ||
        record_shares_help(&puzzle->record, &saved))
        puzzle_aid(puzzle);
    record_free(&saved);
}

static void finish(Puzzle *puzzle)
{
    puzzle_pause(puzzle);
    notice_help_elsewhere(puzzle);
    Record *record = &puzzle->record;
    const Results *before = &record->overall;
    const Position *position = puzzle_position(puzzle);
    puzzle->finish = (Finish){
        .score = {position->moves, position->pushes},
        .milliseconds = time_to_keep(puzzle),
        .provenance = record->provenance,
        .by_moves = before->by_moves.score,
        .by_pushes = before->by_pushes.score,
        .best_milliseconds = before->milliseconds,
    };
    Text moves = {0};
    puzzle_moves(puzzle, &moves);
    puzzle->finish.better = record_add_solution(record, puzzle->level, text_string(&moves),
                                                puzzle->finish.milliseconds, record->provenance);
    text_free(&moves);
    puzzle_save(puzzle);
}

/* Everything that changes the position ends here. */
static void moved(Puzzle *puzzle)
{
    puzzle->unsaved = true;
    if (!puzzle->clock_running)
        puzzle->clock_origin = clock_seconds() - (double)puzzle->record.milliseconds / 1000;
    puzzle->clock_running = true;
    if (puzzle_solved(puzzle))
        finish(puzzle);
}

static bool can_play(const Puzzle *puzzle, char letter)
{
    Position next;
    position_copy(&next, puzzle_position(puzzle), puzzle->level);
    Move move;
    return !puzzle_solved(puzzle) && history_cursor(puzzle->history) < MOVES_MAX &&
           move_from_letter(letter, &move) && move_apply(&next, puzzle->level, plain_rules(), move);
}

static size_t play(Puzzle *puzzle, const char *moves, bool as_one_step)
{
    size_t played = 0;
    for (Move move; can_play(puzzle, moves[played]) && move_from_letter(moves[played], &move);
         played++)
        history_play(puzzle->history, move, as_one_step && played > 0);
    return played;
}

/* Keeps the first `length` moves of the history, as a bookmark at snapshot `cursor`. */
static void keep_line(Puzzle *puzzle, size_t length, size_t cursor)
{
    Text moves = {0};
    history_spell(puzzle->history, length, &moves);
    const Bookmark line = {moves.bytes, cursor, puzzle->record.provenance,
                           .kind = BOOKMARK_ABANDONED};
    if (record_keep_line(&puzzle->record, &line))
        puzzle->record.news |= NEWS_LINE_KEPT;
    text_free(&moves);
}

/* Whether replacing all the history after snapshot `from` would lose a line that is worth keeping.
 */
static bool abandons_line(const History *history, size_t from)
{
    const size_t length = history_length(history);
    if (from == length)
        return false;
    Position fork, end;
    history_read(history, from, &fork);
    history_read(history, length, &end);
    return history_restarted_from(history) || length - from >= LONG_UNDO_MOVES ||
           end.pushes - fork.pushes >= LONG_UNDO_PUSHES;
}

/* A line that was won is not kept, since the record has been offered it as a solution. */
static void keep_if_abandoned(Puzzle *puzzle, size_t from)
{
    const History *history = puzzle->history;
    if (!abandons_line(history, from))
        return;
    const size_t length = history_length(history), restarted = history_restarted_from(history);
    Position end;
    history_read(history, length, &end);
    if (!position_solved(&end, puzzle->level))
        keep_line(puzzle, length, restarted ? restarted : length);
}

size_t puzzle_play(Puzzle *puzzle, const char *moves, Origin origin)
{
    if (!can_play(puzzle, moves[0]))
        return 0;
    Record *record = &puzzle->record;
    keep_if_abandoned(puzzle, history_cursor(puzzle->history));
    if (history_restarted_from(puzzle->history) && record->provenance == PROVENANCE_IMPORTED)
        record->provenance = PROVENANCE_UNAIDED;

    /* A first move leaves nothing of any earlier try to redo, so it starts the clock from 0. */
    if (history_cursor(puzzle->history) == 0) {
        puzzle->clock_running = false;
        record->milliseconds = 0;
        puzzle->untimed = false;
    }
    if (origin != MOVES_OWN) {
        puzzle->untimed = true;
        lower_provenance(puzzle, origin == MOVES_SOLVER ? PROVENANCE_AIDED : PROVENANCE_IMPORTED);
    }
    const size_t played = play(puzzle, moves, true);
    moved(puzzle);
    return played;
}

bool puzzle_travel(Puzzle *puzzle, bool (*travel)(History *history))
{
    if (!travel(puzzle->history))
        return false;
    moved(puzzle);
    return true;
}

void puzzle_seek(Puzzle *puzzle, size_t snapshot)
{
    if (snapshot == history_cursor(puzzle->history))
        return;
    history_seek(puzzle->history, snapshot);
    moved(puzzle);
}

/* How many of the history's moves, from the start, are the same as these. */
static size_t count_shared(const History *history, const char *moves)
{
    size_t shared = 0;
    for (Move move; shared < history_length(history) && move_from_letter(moves[shared], &move) &&
                    move == history_move(history, shared);)
        shared++;
    return shared;
}

static bool is_at_bookmark(const Puzzle *puzzle, int number)
{
    const Bookmark *bookmark = puzzle_bookmark(puzzle, number);
    return bookmark && bookmark->cursor == history_cursor(puzzle->history) &&
           count_shared(puzzle->history, bookmark->moves) >= bookmark->cursor;
}

/* The bookmark or kept line at this position, or 0. Of several, it is the one last gone to. */
static int current_bookmark(const Puzzle *puzzle)
{
    if (is_at_bookmark(puzzle, puzzle->visited))
        return puzzle->visited;
    for (int number = 1; number <= LAST_BOOKMARK; number++)
        if (is_at_bookmark(puzzle, number))
            return number;
    return 0;
}

/* For when a jump is about to replace the history after snapshot `shared`. Returns the number of
 * the bookmark that it sets, or 0. */
static int leave_line(Puzzle *puzzle, size_t shared)
{
    const size_t cursor = history_cursor(puzzle->history);
    int number = 0;
    if (shared < cursor && !current_bookmark(puzzle)) {
        number = puzzle_add_bookmark(puzzle, puzzle->history, puzzle->record.provenance);
        if (!number)
            keep_line(puzzle, cursor, cursor);
    }
    keep_if_abandoned(puzzle, shared > cursor ? shared : cursor);
    return number;
}

/* Makes `moves` the history, unless it begins with them, and goes to the snapshot `cursor`. */
static int jump(Puzzle *puzzle, const char *moves, size_t cursor, Provenance provenance)
{
    const size_t shared = count_shared(puzzle->history, moves);
    const int left = moves[shared] != '\0' ? leave_line(puzzle, shared) : 0;
    history_seek(puzzle->history, shared);
    if (play(puzzle, moves + shared, false) > 0) {
        puzzle->untimed = true;
        lower_provenance(puzzle, provenance);
    }
    if (cursor < history_cursor(puzzle->history))
        history_seek(puzzle->history, cursor);
    moved(puzzle);
    return left;
}

/* The moves are copied, since they may be the record's own, which a jump can change. */
int puzzle_take_over(Puzzle *puzzle, const char *moves, Provenance provenance)
{
    char *copy = memory_copy_string(moves);
    const int left = jump(puzzle, copy, strlen(copy), provenance);
    free(copy);
    return left;
}

int puzzle_jump(Puzzle *puzzle, const char *moves)
{
    return puzzle_take_over(puzzle, moves, PROVENANCE_UNAIDED);
}

const Bookmark *puzzle_bookmark(const Puzzle *puzzle, int number)
{
    const Bookmark *items = puzzle->record.bookmarks.items;
    return number >= 1 && number <= LAST_BOOKMARK && items[number - 1].moves ? &items[number - 1]
                                                                             : NULL;
}

/* The moves up to the cursor, as a bookmark holds them. The caller frees them. */
static char *spell_bookmark(const Puzzle *puzzle, const History *history)
{
    Text moves = {0};
    const size_t cursor = history_cursor(history);
    if (history_level(history) == puzzle->level) {
        history_spell(history, cursor, &moves);
    } else if (reverse_write(history, &moves) <= cursor) {
        text_cut(&moves, cursor + strlen("[]"));
    } else {
        text_cut(&moves, cursor + strlen("["));
        text_add(&moves, "]");
    }
    return text_release(&moves);
}

int puzzle_bookmark_at(const Puzzle *puzzle, const History *history)
{
    char *moves = spell_bookmark(puzzle, history);
    int number = LAST_BOOKMARK;
    for (; number > 0; number--) {
        const Bookmark *bookmark = puzzle_bookmark(puzzle, number);
        if (bookmark &&
            (bookmark->kind == BOOKMARK_SET ||
             (bookmark->kind == BOOKMARK_REVERSE && bookmark->name)) &&
            strcmp(bookmark->moves, moves) == 0)
            break;
    }
    free(moves);
    return number;
}

int puzzle_add_bookmark(Puzzle *puzzle, const History *history, Provenance provenance)
{
    char *moves = spell_bookmark(puzzle, history), name[] = "Bookmark";
    if (history_level(history) == puzzle->level)
        record_set_bookmark(&puzzle->record, moves, provenance, 0);
    else
        record_keep_line(&puzzle->record,
                         &(Bookmark){moves, strlen(moves), provenance, BOOKMARK_REVERSE, name});
    free(moves);
    const int number = puzzle_bookmark_at(puzzle, history);
    puzzle->unsaved |= number > 0;
    return number;
}

void puzzle_name_bookmark(Puzzle *puzzle, int number, const char *name)
{
    record_name_bookmark(&puzzle->record, number, name);
    puzzle->unsaved = true;
}

void puzzle_name_solution(Puzzle *puzzle, size_t index, const char *name)
{
    record_name_solution(&puzzle->record, index, name);
    puzzle->unsaved = true;
}

void puzzle_drop_bookmark(Puzzle *puzzle, int number)
{
    record_drop_bookmark(&puzzle->record, number);
    puzzle->unsaved = true;
}

int puzzle_next_bookmark(const Puzzle *puzzle)
{
    int number = current_bookmark(puzzle);
    if (!number)
        number = RECORD_BOOKMARKS + 1;
    for (int tries = 0; tries < LAST_BOOKMARK; tries++) {
        number = number > 1 ? number - 1 : LAST_BOOKMARK;
        const Bookmark *bookmark = puzzle_bookmark(puzzle, number);
        if (bookmark && bookmark->kind != BOOKMARK_REVERSE)
            return number;
    }
    return 0;
}

int puzzle_go_to_bookmark(Puzzle *puzzle, int number, size_t cursor)
{
    const Bookmark bookmark = *puzzle_bookmark(puzzle, number);
    char *moves = memory_copy_string(bookmark.moves);
    puzzle->visited = number;
    const int left =
        jump(puzzle, moves, cursor == SIZE_MAX ? bookmark.cursor : cursor, bookmark.provenance);
    free(moves);
    return left;
}

unsigned puzzle_add_solution(Puzzle *puzzle, const char *moves, Provenance provenance)
{
    const unsigned better =
        record_add_solution(&puzzle->record, puzzle->level, moves, 0, provenance);
    puzzle->unsaved = true;
    puzzle_save(puzzle);
    return better;
}

void puzzle_delete_solution(Puzzle *puzzle, size_t index)
{
    record_delete_solution(&puzzle->record, index);
    puzzle->unsaved = true;
    puzzle_save(puzzle);
}

/* The reverse game */

void puzzle_reverse_moved(Puzzle *puzzle, const History *history)
{
    lower_provenance(puzzle, puzzle->record.reverse.provenance);
    puzzle->reversed = history;
    puzzle->unsaved = true;
}

/* The caller frees its line. */
static SavedReverse write_reverse(const Puzzle *puzzle, const History *history, size_t cursor)
{
    Text line = {0};
    const size_t jump = reverse_write(history, &line);
    return (SavedReverse){
        text_release(&line), cursor > jump ? cursor - jump : 0,
        provenance_worse(puzzle->record.provenance, puzzle->record.reverse.provenance)};
}

void puzzle_leave_reverse(Puzzle *puzzle)
{
    const History *history = puzzle->reversed;
    if (!history)
        return;
    const SavedReverse game = write_reverse(puzzle, history, history_cursor(history));
    record_set_reverse(&puzzle->record, history_length(history) > 0 ? game.line : NULL,
                       game.cursor);
    free(game.line);
    puzzle->reversed = NULL;
}

/* A game with no pull has only chosen where to start. */
static void keep_reverse(Puzzle *puzzle, const SavedReverse *game)
{
    if (!game->line || !strpbrk(game->line, "LURD"))
        return;
    const Bookmark line = record_reverse_as_line(game);
    if (record_keep_line(&puzzle->record, &line))
        puzzle->record.news |= NEWS_LINE_KEPT;
}

void puzzle_before_reverse_move(Puzzle *puzzle, const History *history)
{
    if (!abandons_line(history, history_cursor(history)))
        return;
    const SavedReverse game = write_reverse(puzzle, history, history_restarted_from(history));
    keep_reverse(puzzle, &game);
    free(game.line);
}

/* The game is copied first, since it may be a kept line, which keeping another can free. */
void puzzle_replace_reverse(Puzzle *puzzle, const SavedReverse *game)
{
    char *line = memory_copy_string(game->line);
    const SavedReverse *old = &puzzle->record.reverse;
    if (old->line && !scan_starts(line, old->line))
        keep_reverse(puzzle, old);
    lower_provenance(puzzle, game->provenance);
    record_set_reverse(&puzzle->record, line, game->cursor);
    puzzle->unsaved = true;
    free(line);
}

void puzzle_end_reverse(Puzzle *puzzle)
{
    lower_provenance(puzzle, puzzle->record.reverse.provenance);
    record_set_reverse(&puzzle->record, NULL, 0);
    puzzle->unsaved = true;
}

const Bookmark *puzzle_next_reverse_line(const Puzzle *puzzle)
{
    const char *current = puzzle->record.reverse.line;
    const Bookmark *newest = NULL;
    bool passed = false;
    for (int number = LAST_BOOKMARK; number > RECORD_BOOKMARKS; number--) {
        const Bookmark *line = puzzle_bookmark(puzzle, number);
        if (!line || line->kind != BOOKMARK_REVERSE)
            continue;
        if (passed)
            return line;
        newest = newest ? newest : line;
        passed = current && strcmp(line->moves, current) == 0;
    }
    return newest;
}
