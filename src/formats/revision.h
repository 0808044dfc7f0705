/* A level as its author wants it to be, and how that compares with the level that was read. */
#ifndef FORMATS_REVISION_H
#define FORMATS_REVISION_H

#include "formats/model/collection.h"

/* In a level's notes, this line comes before the solutions that a change to its board has broken.
 */
#define OLD_SOLUTIONS_HEADING "Moves for an earlier version of this board:\n"

/* The strings are as in an Entry, and belong to whoever made the revision. */
typedef struct {
    const char *rows, *title, *author, *notes;
    const Collection *source; /* where the level and its solutions came from; NULL if it is new */
    size_t origin;            /* its index there */
} Revision;

/* A level of a collection, unchanged. */
Revision revision_of(const Collection *source, size_t index);

/* Whether the board, title, author and notes are all the same. */
bool revision_same_text(const Revision *a, const Revision *b);

/* Whether the level is new, or differs from the one that it came from. */
bool revision_changed(const Revision *revision);

/* Appends the words of some notes, up to any OLD_SOLUTIONS_HEADING, without the blanks and comment
 * signs that writing and reading them may add or take away. */
void revision_add_words(Text *words, const char *notes);

/* Whether one of the original level's solutions or saved games can still be played in full. */
bool revision_keeps_solution(const Revision *revision, const Solution *solution);

#endif
