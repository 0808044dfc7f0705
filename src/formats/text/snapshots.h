/* The solutions and saved games that follow a board. */
#ifndef FORMATS_TEXT_SNAPSHOTS_H
#define FORMATS_TEXT_SNAPSHOTS_H

#include "formats/model/collection.h"
#include "formats/text/item.h"

/* Whether `item` is the title of moves, given the item after it. */
bool snapshots_titled_by(const Item *item, const Item *next);

/* Adds those from `item` on, in some lines of a file, to the collection's last level. False if that
 * takes the collection past the limit on input. */
bool snapshots_read(Collection *collection, const char *file, Item item, Span lines);

#endif
