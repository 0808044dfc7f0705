/* One level being played: its history, clock, bookmarks and saved record. */
#ifndef GAME_PUZZLE_PUZZLE_H
#define GAME_PUZZLE_PUZZLE_H

#include "store/records/progress.h"

/* A line is kept when a new move would cut this many moves, or this many pushes, from redo. */
enum { LONG_UNDO_MOVES = 10, LONG_UNDO_PUSHES = 3 };

/* How the level was last finished. */
typedef struct {
    Score score;
    uint64_t milliseconds; /* 0 if it was not timed */
    Provenance provenance;
    unsigned better; /* a set of Better */
    /* The bests as they stood before, which are 0 where there was none. */
    Score by_moves, by_pushes;
    uint64_t best_milliseconds;
} Finish;

/* Read its fields freely, and change them only through these functions. */
typedef struct {
    Level *level;
    History *history;
    const History *reversed; /* the reverse game, while it is ahead of what the record has of it */
    Record record;
    Progress *progress;
    bool unsaved;       /* something has changed since the last save; time passing does not count */
    bool save_failed;   /* the last save could not be written */
    Finish finish;      /* while puzzle_solved() */
    int visited;        /* the bookmark last gone to, or 0 */
    bool untimed;       /* some of the moves took none of the time that the clock shows */
    bool clock_running; /* it starts with a move, and stops with a win or puzzle_pause() */
    double clock_origin; /* clock_seconds(), less the time spent, while it runs */
} Puzzle;

/* Takes over the level, and carries on any saved game. */
void puzzle_open(Puzzle *puzzle, Level *level, Progress *progress);

/* Does not save. But if the last save failed, the Progress keeps the game and tries again later. */
void puzzle_close(Puzzle *puzzle);

/* Saves, if anything has changed. A win has been saved already. False if it could not be written,
 * in which case the next call tries again. A save may renumber the bookmarks and the solutions. */
bool puzzle_save(Puzzle *puzzle);

/* What the player should be told since the last call. Ask after any move, jump or save. */
RecordNews puzzle_take_news(Puzzle *puzzle);

const Position *puzzle_position(const Puzzle *puzzle);
bool puzzle_solved(const Puzzle *puzzle);

/* What a win would count as now. Help lasts until the level is won and opened again. Imported moves
 * last as long, or until a restart is followed by a new move. */
Provenance puzzle_provenance(const Puzzle *puzzle);

/* Notes that the game has had a hint or been shown a solution. */
void puzzle_aid(Puzzle *puzzle);

/* Where moves come from. Only a game of the player's own moves can set a best time. */
typedef enum {
    MOVES_OWN,
    MOVES_PASTED, /* they make the game imported */
    MOVES_SOLVER, /* they make it aided */
} Origin;

/* Plays LURD as one step of undo, until a move is refused or wins, or the game has as many moves as
 * can be saved. Returns how many were played. After a restart or a long undo, the line that redo
 * would have brought back is kept. */
size_t puzzle_play(Puzzle *puzzle, const char *moves, Origin origin);

/* Moves through the history with history_undo() or a function like it, and returns its result. */
bool puzzle_travel(Puzzle *puzzle, bool (*travel)(History *history));

/* Puts the history's cursor on a snapshot. */
void puzzle_seek(Puzzle *puzzle, size_t snapshot);

/* Goes to where LURD leads from the start. If that is off the line played so far, the game is no
 * longer timed, and its provenance is no better than that of these moves. The position left behind
 * then gets a bookmark, whose number is returned, or with none free it is kept. Otherwise 0. */
int puzzle_take_over(Puzzle *puzzle, const char *moves, Provenance provenance);

/* As puzzle_take_over(), for moves that are the player's own. */
int puzzle_jump(Puzzle *puzzle, const char *moves);

/* Appends the moves that led to this position. */
void puzzle_moves(const Puzzle *puzzle, Text *moves);

uint64_t puzzle_milliseconds(const Puzzle *puzzle);
void puzzle_pause(Puzzle *puzzle);

/* Bookmarks are numbered from 1. Those above RECORD_BOOKMARKS are the lines kept automatically. */

/* NULL if the number is not in use. */
const Bookmark *puzzle_bookmark(const Puzzle *puzzle, int number);

/* In these two, the history is of any line of the level, forward or in reverse. A bookmark in
 * reverse play is a kept line that has a name. */

/* The number of the player's own bookmark at the history's cursor, or 0. */
int puzzle_bookmark_at(const Puzzle *puzzle, const History *history);

/* Bookmarks the position at the history's cursor. Returns the number, or 0 if all are in use. */
int puzzle_add_bookmark(Puzzle *puzzle, const History *history, Provenance provenance);

/* These two take the name away if it is "". */
void puzzle_name_bookmark(Puzzle *puzzle, int number, const char *name);
void puzzle_name_solution(Puzzle *puzzle, size_t index, const char *name);

void puzzle_drop_bookmark(Puzzle *puzzle, int number);

/* The bookmark to visit next, or 0 if there is none. The round goes through the player's own from
 * the highest number down, and then through the kept forward lines from the newest. */
int puzzle_next_bookmark(const Puzzle *puzzle);

/* As puzzle_take_over(), to move `cursor` on the line of a bookmark that is in use; or for
 * SIZE_MAX, to the bookmark itself. */
int puzzle_go_to_bookmark(Puzzle *puzzle, int number, size_t cursor);

/* Offers the record a solution that was not played here, such as an optimized one, and saves.
 * Returns the set of Better, as record_add_solution() does. */
unsigned puzzle_add_solution(Puzzle *puzzle, const char *moves, Provenance provenance);

/* Deletes record.solutions[index] from every form of the puzzle, and saves. */
void puzzle_delete_solution(Puzzle *puzzle, size_t index);

/* The reverse game and the forward one may join into one solution, so once the reverse game has
 * moved, both have the worse of their provenances. */

/* Notes that the reverse game has changed. Its history is not read until a save, and must last
 * until puzzle_leave_reverse() or puzzle_close(). */
void puzzle_reverse_moved(Puzzle *puzzle, const History *history);

/* Call this before a new move in the reverse game. It keeps the line, as puzzle_play() would. */
void puzzle_before_reverse_move(Puzzle *puzzle, const History *history);

/* Puts the reverse game in the record. */
void puzzle_leave_reverse(Puzzle *puzzle);

/* Puts another reverse game in the place of the record's, which becomes a kept line. */
void puzzle_replace_reverse(Puzzle *puzzle, const SavedReverse *game);

/* For a reverse game that has met the forward one. */
void puzzle_end_reverse(Puzzle *puzzle);

/* The kept reverse line to visit next, from the newest on; or NULL if there is none. */
const Bookmark *puzzle_next_reverse_line(const Puzzle *puzzle);

#endif
