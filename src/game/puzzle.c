/* A level being played. */
#include "game/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "formats/model/limits.h"

void puzzle_open(Puzzle *puzzle, Level *level, Progress *progress)
{
    *puzzle = (Puzzle){.level = level, .progress = progress};
    puzzle->record = progress_load(progress, level);
    puzzle->history = record_history(&puzzle->record, level);
    puzzle->untimed = puzzle->record.milliseconds == 0;
}

void puzzle_close(Puzzle *puzzle)
{
    history_free(puzzle->history);
    record_free(&puzzle->record);
    level_free(puzzle->level);
    *puzzle = (Puzzle){0};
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
    puzzle->unsaved |= puzzle->clock_running;
    puzzle->clock_running = false;
}

/* The time as a record keeps it, where 0 is for a game that is not timed. */
static uint64_t time_to_keep(const Puzzle *puzzle)
{
    const uint64_t milliseconds = puzzle_milliseconds(puzzle);
    return puzzle->untimed ? 0 : milliseconds > 0 ? milliseconds : 1;
}

/* A finished game is not one in progress: the level next opens afresh, and unaided. */
void puzzle_save(Puzzle *puzzle)
{
    if (!puzzle->unsaved)
        return;
    Record *record = &puzzle->record;
    const bool over = puzzle_solved(puzzle), aided = record->aided;
    const uint64_t milliseconds = puzzle_milliseconds(puzzle);
    record_keep_history(record, over ? NULL : puzzle->history);
    record->milliseconds = over ? 0 : time_to_keep(puzzle);
    record->aided = aided && !over;
    /* After a failure it is tried again with the next save, in case there is room by then. */
    puzzle->unsaved = !progress_save(puzzle->progress, puzzle->level, record);
    record->milliseconds = milliseconds;
    record->aided = aided;
}

static void add_moves(const History *history, size_t count, Text *moves)
{
    for (size_t i = 0; i < count; i++)
        text_add_char(moves, move_letter(history_move(history, i), history_pushed(history, i)));
}

void puzzle_moves(const Puzzle *puzzle, Text *moves)
{
    add_moves(puzzle->history, history_cursor(puzzle->history), moves);
}

static void finish(Puzzle *puzzle)
{
    puzzle_pause(puzzle);
    Record *record = &puzzle->record;
    const Results *before = &record->overall;
    const Position *position = puzzle_position(puzzle);
    puzzle->finish = (Finish){
        .score = {position->moves, position->pushes},
        .milliseconds = time_to_keep(puzzle),
        .aided = record->aided,
        .by_moves = before->by_moves.score,
        .by_pushes = before->by_pushes.score,
        .best_milliseconds = before->milliseconds,
    };
    Text moves = {0};
    puzzle_moves(puzzle, &moves);
    puzzle->finish.better = record_add_solution(record, puzzle->level, text_string(&moves),
                                                puzzle->finish.milliseconds, record->aided);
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

static size_t play(Puzzle *puzzle, const char *moves, bool as_one_step)
{
    size_t played = 0;
    Move move;
    while (!puzzle_solved(puzzle) && history_cursor(puzzle->history) < MOVES_MAX &&
           move_from_letter(moves[played], &move) &&
           history_play(puzzle->history, move, as_one_step && played > 0))
        played++;
    return played;
}

size_t puzzle_play(Puzzle *puzzle, const char *moves, Origin origin)
{
    const bool from_start = history_cursor(puzzle->history) == 0;
    const size_t played = play(puzzle, moves, true);
    if (played == 0)
        return 0;
    /* A first move leaves nothing of any earlier try to redo, so it starts the clock from 0. */
    if (from_start) {
        puzzle->clock_running = false;
        puzzle->record.milliseconds = 0;
        puzzle->untimed = false;
    }
    puzzle->untimed |= origin == MOVES_GIVEN;
    moved(puzzle);
    return played;
}

bool puzzle_run(Puzzle *puzzle, Move direction)
{
    const Position *position = puzzle_position(puzzle);
    char moves[LEVEL_MAX_SIDE] = "";
    Square next = level_neighbour(puzzle->level, position->player, direction);
    for (size_t i = 0;
         level_has(puzzle->level, next, TILE_FLOOR) && !position_has_crate(position, next); i++) {
        moves[i] = move_letter(direction, false);
        next = level_neighbour(puzzle->level, next, direction);
    }
    return puzzle_play(puzzle, moves, MOVES_OWN) > 0;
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

int puzzle_jump(Puzzle *puzzle, const char *moves)
{
    History *history = puzzle->history;
    size_t shared = 0;
    for (Move move; shared < history_length(history) && move_from_letter(moves[shared], &move) &&
                    move == history_move(history, shared);)
        shared++;
    const bool abandons = moves[shared] != '\0' && shared < history_cursor(history);
    const int kept = abandons && !puzzle_bookmark_here(puzzle) ? puzzle_add_bookmark(puzzle) : 0;
    history_seek(history, shared);
    puzzle->untimed |= play(puzzle, moves + shared, false) > 0;
    moved(puzzle);
    return kept;
}

void puzzle_aid(Puzzle *puzzle)
{
    puzzle->unsaved |= !puzzle->record.aided;
    puzzle->record.aided = true;
}

int puzzle_bookmark_here(const Puzzle *puzzle)
{
    Text moves = {0};
    puzzle_moves(puzzle, &moves);
    int number = RECORD_BOOKMARKS;
    for (; number > 0; number--) {
        const char *bookmark = puzzle->record.bookmarks[number - 1];
        if (bookmark && strcmp(bookmark, text_string(&moves)) == 0)
            break;
    }
    text_free(&moves);
    return number;
}

int puzzle_add_bookmark(Puzzle *puzzle)
{
    for (int i = 0; i < RECORD_BOOKMARKS; i++) {
        if (!puzzle->record.bookmarks[i]) {
            Text moves = {0};
            puzzle_moves(puzzle, &moves);
            puzzle->record.bookmarks[i] = text_release(&moves);
            puzzle->unsaved = true;
            return i + 1;
        }
    }
    return 0;
}

void puzzle_drop_bookmark(Puzzle *puzzle, int number)
{
    free(puzzle->record.bookmarks[number - 1]);
    puzzle->record.bookmarks[number - 1] = NULL;
    puzzle->unsaved = true;
}

int puzzle_bookmark_before(const Puzzle *puzzle, int number)
{
    for (int tries = 0; tries < RECORD_BOOKMARKS; tries++) {
        number = number > 1 ? number - 1 : RECORD_BOOKMARKS;
        if (puzzle->record.bookmarks[number - 1])
            return number;
    }
    return 0;
}
