/* Writing the player's own solutions and saved games as .sok. */
#ifndef GAME_PUZZLE_EXPORT_H
#define GAME_PUZZLE_EXPORT_H

#include "formats/bytes/decode.h"
#include "store/records/progress.h"

typedef struct {
    Progress *progress;
    bool games; /* saved games are wanted too */

    /* For export_find_titles(). */
    struct FoundTitle *found;
    size_t found_count, found_capacity;
    bool names_collections;
} Exporter;

/* For levels from many packs. Each will say which collection it is from, and one that has no title
 * will take that of its record, or else of the same board in an installed pack. */
void export_find_titles(Exporter *exporter, const Collection *collection, const Encoding *encoding);

/* Appends the level and what the player has done on it, and returns true; unless that is nothing.
 */
bool export_level(const Exporter *exporter, const Collection *collection, size_t index,
                  const Level *level, Text *out);

void export_end(Exporter *exporter);

#endif
