/* A record: what the player has done on one board. A zeroed Record is empty. */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "formats/model/solution.h"
#include "rules/history.h"

enum {
    RECORD_BOOKMARKS = 10,
    RECORD_JOINED = '+', /* in a game's moves, before one that is undone with the one before it */
};

typedef struct {
    char *moves; /* LURD with pushes in capitals, or NULL while unsolved */
    Score score;
} Best;

typedef struct {
    Best by_moves, by_pushes;
    uint64_t milliseconds; /* the best time, or 0 for none */
} Results;

typedef struct {
    /* The game in progress. The first three are for record_keep_history() to set. */
    char *moves;
    size_t cursor, restarted_from;
    uint64_t milliseconds; /* spent on it so far */
    bool aided;            /* it has had a hint or the solver's help */

    char *bookmarks[RECORD_BOOKMARKS]; /* LURD from the start, or NULL; the record frees them */

    Results overall; /* with or without aid */
    Results unaided;
} Record;

typedef enum {
    BETTER_MOVES = 1 << 0,
    BETTER_PUSHES = 1 << 1,
    BETTER_TIME = 1 << 2,
} Better;

/* Fills in an empty Best, if the moves solve the level. */
bool best_replay(Best *best, const Level *level, const char *moves);

/* Leaves the record empty. */
void record_free(Record *record);

/* Notes a history, with its redo, joined moves and undoable restart; NULL notes that no game is in
 * progress. The second gives it back, as a new history, which is at the start if there is none. */
void record_keep_history(Record *record, const History *history);
History *record_history(const Record *record, const Level *level);

/* Replays `moves` and, if they solve the level, keeps them wherever they are a best. A time of 0 is
 * no time. Returns the set of Better that says how the overall results improved. */
unsigned record_add_solution(Record *record, const Level *level, const char *moves,
                             uint64_t milliseconds, bool aided);

/* Takes from `other` every result that is better. */
void record_merge(Record *record, const Record *other);

#endif
