/* A level as its author wants it to be, and how that compares with the level that was read. */
#ifndef FORMATS_REVISION_H
#define FORMATS_REVISION_H

#include "formats/model/collection.h"

/* In a level's notes, this line comes before the solutions that a change to its board has broken.
 */
#define OLD_SOLUTIONS_HEADING "Moves for an earlier version of this board:\n"

/* In a revision's solutions, this comes before the moves of one that the solver found. */
#define BY_THE_SOLVER "solver "

/* The strings are as in an Entry, and belong to whoever made the revision. */
typedef struct {
    const char *rows, *title, *author, *notes;
    const Collection *source; /* where the level and its solutions came from; NULL if it is new */
    size_t origin;            /* its index there */
    const char *solutions;    /* that the author has added, in LURD, a line each; or NULL */
} Revision;

/* A level of a collection, unchanged. */
Revision revision_of(const Collection *source, size_t index);

/* Whether the board, title, author, notes and added solutions are all the same. */
bool revision_same_text(const Revision *a, const Revision *b);

/* Whether the level is new, or differs from the one that it came from. */
bool revision_changed(const Revision *revision);

/* Appends the words of some notes, up to any OLD_SOLUTIONS_HEADING, without the blanks and comment
 * signs that writing and reading them may add or take away. */
void revision_add_words(Text *words, const char *notes);

/* Whether one of the original level's solutions or saved games can still be played in full. */
bool revision_keeps_solution(const Revision *revision, const Solution *solution);

/* Appends in .sok the added solutions that the original level lacks: to `working` those that solve
 * the board as it is now, each after a blank line, and to `broken` the others. */
void revision_write_solutions(const Revision *revision, Text *working, Text *broken);

#endif
