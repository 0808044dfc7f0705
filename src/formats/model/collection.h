/* A collection: levels as they were read, with their titles and solutions.
 *
 * Levels are kept as text, so a collection costs little more than its file. Every string is valid
 * UTF-8 without control characters, but for the newlines in rows and notes. None is NULL unless
 * that is said, and all belong to the collection and last until it grows or is freed. */
#ifndef FORMATS_MODEL_COLLECTION_H
#define FORMATS_MODEL_COLLECTION_H

#include "formats/model/limits.h"
#include "formats/model/notes.h"
#include "formats/model/problem.h"
#include "rules/level.h"

typedef struct Collection Collection;

/* What a collection says of itself. With several files, it is what the first one says. */
typedef struct {
    const char *title, *author, *notes;
} Heading;

/* Where a level stands in a plain text file, as line numbers from 1. Its title and any notes above
 * the board start at `first`; its notes and solutions below the board stop before `end`. Blank
 * lines at either side belong to no level. All are 0 for a level from any other kind of file. */
typedef struct {
    uint32_t first, end;
    uint32_t board, board_end; /* the board's first line, and the line after its last */
    uint32_t title, author;    /* the lines that its own title and author are on, or 0 */
} LevelLines;

/* One level, playable or not. */
typedef struct {
    const char *title;  /* "" if it has none */
    const char *author; /* its own or its file's, or "" */
    const char *notes;  /* lines that each end in a newline */
    const char *rows;   /* plain XSB without common indent or trailing blanks, a newline each */
    const char *file;
    uint32_t line;     /* of the first row */
    bool packed;       /* rows are not one to a line of the file, as in run-length form */
    const char *fault; /* NULL, or why the rows could not be read; see entry_level() */
    uint32_t fault_line;
    const char *warning;   /* NULL, or why this may not be the board that its author meant */
    size_t solution_count; /* saved games and wrong solutions included */
    LevelLines lines;
} Entry;

/* Moves that came with a level. Nothing says that they solve it: see solution_check(). */
typedef struct {
    const char *title;
    const char *notes;
    const char *moves; /* plain LURD, whose case is not to be trusted */
    const char *file;
    uint32_t line;
    const char *fault;                /* NULL, or why the moves could not be read */
    bool saved_game;                  /* a game in progress, which is no solution */
    size_t cursor;                    /* how many of a saved game's moves have been played */
    bool fewest_moves, fewest_pushes; /* the file says that this is proved */
    FoundBy found_by;

    /* Reverse play starts with every crate on a target. The player first jumps, over anything, from
     * the level's starting square by the steps in `jump`. A capital in `moves` is then a pull, so
     * case does count. Reverse play is always read as a saved game. */
    bool reverse;
    const char *jump;

    /* Moves on several lines may be one solution, or one to a line. This holds them as they were
     * written, with a newline or a comma at each such break. It is "" if there is none. */
    const char *parts;

    /* Stray moves were found where nothing labels them, and count only if they solve a level. They
     * are bare solutions. `nearest` is the index of the level that they stand with, if any. */
    bool stray;
    size_t nearest;
} Solution;

Collection *collection_new(void);
void collection_free(Collection *collection);

Heading collection_heading(const Collection *collection);
size_t collection_count(const Collection *collection);

/* Levels and their solutions count from 0 here. */
Entry collection_entry(const Collection *collection, size_t index);
Solution collection_solution(const Collection *collection, size_t index, size_t solution);

/* Bare solutions are those from a file that has no board. Such a file is "no levels found" unless
 * the collection has been told to accept them before it is read. */
void collection_accept_bare(Collection *collection);
bool collection_accepts_bare(const Collection *collection);
size_t collection_bare_count(const Collection *collection);
Solution collection_bare_solution(const Collection *collection, size_t index);

/* Sets the limit on all that is read into it, in place of the usual one, which is the highest. The
 * refusal must outlast the reading. */
void collection_set_limit(Collection *collection, InputLimit limit);

/* What was passed over in reading, as lines of "FILE:LINE: what". */
const char *collection_warnings(const Collection *collection);

/* The level, for the caller to free, or NULL and why it is unplayable. */
Level *entry_level(const Entry *entry, Problem *problem);

/* Whether the level is playable and its walls enclose the player. */
bool entry_is_sound(const Entry *entry);

/* The rest is for readers. Strings are copied, and NULL counts as "". */

/* Sets the fault of a level that is for another game, such as Hexoban, by its notes, its shape, or
 * `file_fault`, which is NULL or what notes_other_game() made of its file's notes.
 *
 * Sets the warning of a board that is not enclosed. Few are meant to be open: most are pastes that
 * lost a row or their leading spaces. */
void entry_inspect(Entry *entry, const char *file_fault);

/* From now on, line N in what is added stands for line lines[N - 1] of the file. NULL ends that. */
void collection_map_lines(Collection *collection, const uint32_t *lines, size_t count);

/* Starts a file. Those of its levels that have no author take the heading's. */
void collection_describe(Collection *collection, const Heading *heading);

/* Adds a level, and its warning, if it has one, to the collection's warnings. */
void collection_add(Collection *collection, const Entry *entry);

/* Adds a solution to the last level. */
void collection_add_solution(Collection *collection, const Solution *solution);

void collection_add_bare(Collection *collection, const Solution *solution);

/* Takes out the stray moves among the bare solutions from `first` on. */
void collection_drop_strays(Collection *collection, size_t first);

/* Moving solutions about, among the levels from `first` on. Drop, then insert, then call
 * collection_order_solutions(). No solution may be read between the first insert and that. */
void collection_drop_solution(Collection *collection, size_t index, size_t solution);
void collection_insert_solution(Collection *collection, size_t index, const Solution *solution);
void collection_order_solutions(Collection *collection, size_t first);

/* Adds a warning that is already in the form "FILE:LINE: what". */
void collection_warn(Collection *collection, const char *warning);

void collection_warn_at(Collection *collection, const char *file, uint32_t line, const char *what);

/* Counts bytes of input, and says whether the collection is still within the limit. */
bool collection_spend(Collection *collection, size_t bytes);

/* How many more bytes may be read, and what to say when that or collection_spend() stops a reader.
 */
InputLimit collection_room(const Collection *collection);

/* How far a collection has grown, so that a file that turns out bad can be taken out again. */
typedef struct {
    size_t levels, solutions, bare, strings, warnings, spent;
} Extent;

Extent collection_extent(const Collection *collection);
void collection_cut(Collection *collection, Extent extent);

#endif
