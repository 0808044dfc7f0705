/* A collection as a browser lists it: searched, and with the player's results beside par.
 * Only the levels that are asked about are parsed or looked up, so its size hardly matters. */
#ifndef GAME_LIBRARY_CATALOGUE_H
#define GAME_LIBRARY_CATALOGUE_H

#include "game/library/arrangement.h"
#include "game/words/words.h"
#include "store/records/progress.h"

/* The most that the player has achieved on a level. */
typedef enum {
    GRADE_UNTOUCHED,
    GRADE_STARTED,
    GRADE_AIDED,
    GRADE_IMPORTED,
    GRADE_SOLVED,
    GRADE_PAR, /* solved unaided, in no more moves than par */
    GRADE_UNPLAYABLE,
    GRADE_COUNT,
} Grade;

/* What is known of one level. Scores are 0 where there is none. */
typedef struct {
    bool playable;
    int32_t width, height, crates;
    Mark mark;
    Grade grade;
    Score best, best_by_pushes;        /* each is that of a real solution */
    Provenance best_from, pushes_from; /* of those two */
    Score par, par_by_pushes;
    uint32_t unaided_moves; /* the fewest */
} LevelResults;

typedef struct Catalogue Catalogue;

/* The collection and the progress must not change while it lasts. */
Catalogue *catalogue_new(const Collection *collection, Progress *progress);
void catalogue_free(Catalogue *catalogue);

/* Lists only the levels that have each word in their title or author, in either case, and
 * arranges those. */
void catalogue_search(Catalogue *catalogue, const char *words, Arrangement arrangement);

size_t catalogue_rows(const Catalogue *catalogue);

/* The index of the level in a row. */
size_t catalogue_level(const Catalogue *catalogue, size_t row);

/* The row with this level, or else with the next that is listed; failing that, the last row, or 0.
 */
size_t catalogue_row(const Catalogue *catalogue, size_t level);

LevelResults catalogue_results(Catalogue *catalogue, size_t level);

/* A standing in words. Each gives SAY_NOTHING where there is nothing to say. */
Phrase catalogue_grade_words(Grade grade);
Message catalogue_size_words(const LevelResults *results);
Message catalogue_best_words(const LevelResults *results);
Message catalogue_par_words(Score by_moves, Score by_pushes);

/* A level's title, or "" where that only repeats its number, as in many files. */
const char *catalogue_title(const Collection *collection, size_t level);

/* How many of a collection's levels have been solved. */
size_t catalogue_solved(const Collection *collection, Progress *progress);

#endif
