/* A collection as a browser lists it: searched, and with the player's results beside par.
 * Only the levels that are asked about are parsed or looked up, so its size hardly matters. */
#ifndef GAME_LIBRARY_CATALOGUE_H
#define GAME_LIBRARY_CATALOGUE_H

#include "store/progress.h"

/* What is known of one level. Scores are 0 where there is none. */
typedef struct {
    bool playable;
    int32_t width, height, crates;
    Mark mark;
    Score best, par; /* each is the fewest moves and the fewest pushes, maybe of two solutions */
} Standing;

typedef struct Catalogue Catalogue;

/* The collection and the progress must not change while it lasts. */
Catalogue *catalogue_new(const Collection *collection, Progress *progress);
void catalogue_free(Catalogue *catalogue);

/* Lists only the levels that have each word in their title or author, in either case. */
void catalogue_search(Catalogue *catalogue, const char *words);

/* How many rows are listed, and the level in a row. */
size_t catalogue_rows(const Catalogue *catalogue);
size_t catalogue_level(const Catalogue *catalogue, size_t row);

/* The first row with this level or a later one; failing that, the last row, or 0. */
size_t catalogue_row(const Catalogue *catalogue, size_t level);

Standing catalogue_standing(Catalogue *catalogue, size_t level);

/* A level's title, or "" where that only repeats its number, as in many files. */
const char *catalogue_title(const Collection *collection, size_t level);

/* How many of a collection's levels have been solved. */
size_t catalogue_solved(const Collection *collection, Progress *progress);

#endif
