/* The solutions and saved games that follow a board. */
#ifndef FORMATS_TEXT_SNAPSHOTS_H
#define FORMATS_TEXT_SNAPSHOTS_H

#include "formats/model/collection.h"
#include "formats/text/item.h"

/* Whether `item` is the title of moves, given the item after it. */
bool snapshots_titled_by(const Item *item, const Item *next);

/* Whether text without a board is there for its moves. Prose with a word such as "Dull" on a line
 * of its own is not. */
bool snapshots_fill(const char *text);

/* collection_add_solution() or collection_add_bare(). */
typedef void (*SnapshotSink)(Collection *collection, const Solution *solution);

/* Adds the solutions and saved games in some lines of a file, from `item` on. False if that takes
 * the collection past the limit on input. */
bool snapshots_read(Collection *collection, const char *file, Item item, Span lines,
                    SnapshotSink add);

#endif
