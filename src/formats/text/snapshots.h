/* The solutions and saved games that follow a board. */
#ifndef FORMATS_TEXT_SNAPSHOTS_H
#define FORMATS_TEXT_SNAPSHOTS_H

#include "formats/model/collection.h"
#include "formats/text/item.h"
#include "formats/text/strays.h"

/* Whether `item` is the title of moves, given the item after it. */
bool snapshots_titled_by(const Item *item, const Item *next);

/* Whether text without a board is there for its moves. Prose with a word such as "Dull" on a line
 * of its own is not. */
bool snapshots_fill(const char *text);

/* Where the solutions in some text go. */
typedef struct {
    Collection *collection;
    const char *file;
    bool bare;         /* they have no board; or else they are the last level's */
    StrayScan *strays; /* it scans what comes before each, and is stepped past it */
} SnapshotSink;

/* Adds the solutions and saved games in some lines of a file, from `item` on. False if that takes
 * the collection past the limit on input. */
bool snapshots_read(const SnapshotSink *sink, Item item, Span lines);

#endif
