/* What levels, solutions and saved games are called, on their way between files and records. */
#ifndef GAME_PUZZLE_TITLES_H
#define GAME_PUZZLE_TITLES_H

#include "store/records/record.h"

/* Words in a saved game's title that say what it was. Export writes them, and import reads them. */
#define TITLE_BOOKMARK "(bookmark "
#define TITLE_EXTRA_BOOKMARK "(extra bookmark)"
#define TITLE_KEPT_LINE "(kept line)"

/* These two give NULL if there is none, and otherwise the caller frees it. */

/* The title without what any solution or saved game might be called, and what export adds. */
char *titles_name_of(const Solution *solution);

char *titles_date_of(const Solution *solution);

/* Gives a record the title and the collection of one of these levels. A level with no title is
 * called by its number in its file. */
void titles_note_level(Record *record, const Collection *collection, size_t index);

#endif
