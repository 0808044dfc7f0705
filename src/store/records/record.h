/* A record: what the player has done on one board. A zeroed Record is empty.
 *
 * Read its fields freely. Change bookmarks and solutions only through record_changes.h, or the
 * change will not be saved. */
#ifndef STORE_RECORDS_RECORD_H
#define STORE_RECORDS_RECORD_H

#include "formats/model/solution.h"
#include "rules/history.h"
#include "store/records/bookmarks.h"

enum {
    RECORD_SOLUTIONS = 20, /* the most that one board's file holds */
    RECORD_JOINED = '+',   /* in a game's moves, before one that is undone with the one before it */
};

typedef struct {
    char *moves; /* LURD with pushes in capitals */
    Score score;
    Provenance provenance;
    bool carried;      /* it is saved with another form of this puzzle, such as a turned one */
    char *name, *date; /* each may be NULL; the date is as its file wrote it */
} SavedSolution;

/* The best of some solutions. The moves are those of the record's list, or NULL while unsolved. */
typedef struct {
    SavedSolution by_moves, by_pushes;
    uint64_t milliseconds; /* the best time, or 0 for none */
} Results;

typedef enum {
    BETTER_MOVES = 1 << 0,
    BETTER_PUSHES = 1 << 1,
    BETTER_TIME = 1 << 2,
} Better;

/* A game of reverse play. The store does not replay it. */
typedef struct {
    char *line;    /* letters and square brackets, or NULL if there is no such game */
    size_t cursor; /* how many of the moves after the brackets have been played */
    Provenance provenance;
} SavedReverse;

/* What happened to a record that the player did not ask for, and should be told. */
typedef enum {
    NEWS_LINE_KEPT = 1 << 0,            /* an abandoned line was kept */
    NEWS_LINE_DROPPED = 1 << 1,         /* a kept line was dropped to make room for another */
    NEWS_OTHER_GAME_KEPT = 1 << 2,      /* another window's game became a kept line */
    NEWS_BOOKMARKS_MERGED = 1 << 3,     /* another window had set or dropped bookmarks */
    NEWS_BOOKMARKS_OVERFLOWED = 1 << 4, /* those past the tenth became kept lines */
    NEWS_OTHER_REVERSE_KEPT = 1 << 5,   /* another window's reverse game became a kept line */
} RecordNewsItem;

/* A set of RecordNewsItem. */
typedef uint32_t RecordNews;

typedef enum {
    CHANGE_SET_BOOKMARK,
    CHANGE_KEEP_LINE,
    CHANGE_DROP_BOOKMARK,
    CHANGE_NAME_BOOKMARK,
    CHANGE_ADD_SOLUTION,
    CHANGE_IMPORT_SOLUTION,
    CHANGE_DELETE_SOLUTION,
} RecordChangeKind;

/* A change that has not been saved yet. It owns the strings of its bookmark or its solution. */
typedef struct {
    RecordChangeKind kind;
    Bookmark bookmark;
    int number; /* that the bookmark was given */
    SavedSolution solution;
    uint64_t milliseconds; /* that the solution took, or 0 */
} RecordChange;

typedef struct {
    char *title, *collection; /* of the level where it was last met; each may be NULL */

    /* The game in progress. record_keep_history() sets the moves and the two counts. */
    char *moves;
    size_t cursor, restarted_from;
    uint64_t milliseconds; /* spent on it so far, or 0 if it is not timed */
    Provenance provenance;

    SavedReverse reverse;
    Bookmarks bookmarks;

    SavedSolution *solutions; /* oldest first, and then those carried over */
    size_t solution_count, solution_capacity;
    Results overall; /* of any provenance */
    Results unaided;

    RecordNews news; /* accumulates until the caller clears it */

    /* What a save needs in order to write only what this window has changed. */
    RecordChange *changes;
    size_t change_count, change_capacity;
    uint64_t game_stamp, reverse_stamp; /* of the two games when they were last read or saved */
} Record;

/* A copy with strings of its own. */
SavedSolution saved_solution_copy(const SavedSolution *solution);
void saved_solution_free(SavedSolution *solution);

/* Copies in what the level is called. Either may be NULL or "", which changes nothing. */
void record_set_titles(Record *record, const char *title, const char *collection);

/* Leaves the record empty. */
void record_free(Record *record);

/* Makes a history the game in progress, with its redo, its joined moves and a restart that can be
 * taken back. NULL means that no game is in progress. */
void record_keep_history(Record *record, const History *history);

/* The game in progress as a new history, which is at the start if there is no such game. */
History *record_history(const Record *record, const Level *level);

/* The game in progress as a line to keep. The caller frees its moves. */
Bookmark record_game_line(const Record *record, BookmarkKind kind);

/* Copies in the reverse game, which takes the provenance of the forward one. NULL means that none
 * is in progress. */
void record_set_reverse(Record *record, const char *line, size_t cursor);

/* A reverse game as a line to keep, which shares its moves; and the way back. */
Bookmark record_reverse_as_line(const SavedReverse *reverse);
SavedReverse record_line_as_reverse(const Bookmark *line);

/* A hash of the game in progress, but not of its time; 0 if there is no game. */
uint64_t record_game_stamp(const Record *record);

/* A hash of the reverse game; 0 if there is none. */
uint64_t record_reverse_stamp(const Record *record);

/* Notes that the record has just been read or saved, so that it has no changes. */
void record_mark_saved(Record *record);

#endif
