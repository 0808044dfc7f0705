/* One level being played: its history, clock, bookmarks and saved record. */
#ifndef GAME_PUZZLE_H
#define GAME_PUZZLE_H

#include "store/progress.h"

/* How the level was last finished. */
typedef struct {
    Score score;
    uint64_t milliseconds; /* 0 if it was not timed */
    bool aided;
    unsigned better; /* a set of Better */
    /* The bests as they stood before, which are 0 where there was none. */
    Score by_moves, by_pushes;
    uint64_t best_milliseconds;
} Finish;

typedef struct {
    Level *level;
    History *history;
    Record record;
    Progress *progress;
    bool unsaved;
    Finish finish;       /* while puzzle_solved() */
    bool untimed;        /* some of the moves took none of the time that the clock shows */
    bool clock_running;  /* it starts with a move, and stops with a win or puzzle_pause() */
    double clock_origin; /* clock_seconds(), less the time spent, while it runs */
} Puzzle;

/* Takes over the level, and carries on any saved game. */
void puzzle_open(Puzzle *puzzle, Level *level, Progress *progress);

/* Does not save. */
void puzzle_close(Puzzle *puzzle);

/* Saves, if there is anything new. A win has been saved already. */
void puzzle_save(Puzzle *puzzle);

const Position *puzzle_position(const Puzzle *puzzle);
bool puzzle_solved(const Puzzle *puzzle);

/* A game with moves that were pasted or played back sets no best time. */
typedef enum { MOVES_OWN, MOVES_GIVEN } Origin;

/* Plays LURD as one step of undo, until a move is refused or wins, or the game has as many moves as
 * can be saved. Returns how many were played. */
size_t puzzle_play(Puzzle *puzzle, const char *moves, Origin origin);

/* Steps until something is in the way. Returns whether it moved. */
bool puzzle_run(Puzzle *puzzle, Move direction);

/* Applies history_undo() or one of its like, and returns what that does. */
bool puzzle_travel(Puzzle *puzzle, bool (*travel)(History *history));
void puzzle_seek(Puzzle *puzzle, size_t snapshot);

/* Goes to where LURD leads from the start. If that is off the line played so far, the game is
 * no longer timed, and the position left behind is bookmarked when there is room. Returns that
 * bookmark's number, or 0. */
int puzzle_jump(Puzzle *puzzle, const char *moves);

/* Appends the moves that led to this position. */
void puzzle_moves(const Puzzle *puzzle, Text *moves);

/* Notes that the game has had a hint or been shown a solution. */
void puzzle_aid(Puzzle *puzzle);

uint64_t puzzle_milliseconds(const Puzzle *puzzle);
void puzzle_pause(Puzzle *puzzle);

/* Bookmarks count from 1. The first gives the one at this position, or 0. */
int puzzle_bookmark_here(const Puzzle *puzzle);

/* Returns its number, or 0 if all are in use. */
int puzzle_add_bookmark(Puzzle *puzzle);
void puzzle_drop_bookmark(Puzzle *puzzle, int number);

/* The highest-numbered bookmark below `number`, going round to the top; 0 if there is none. */
int puzzle_bookmark_before(const Puzzle *puzzle, int number);

#endif
