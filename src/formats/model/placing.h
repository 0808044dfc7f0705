/* Giving each solution in a file to the level that it solves, wherever in the file it stands. */
#ifndef FORMATS_MODEL_PLACING_H
#define FORMATS_MODEL_PLACING_H

#include "formats/model/collection.h"

/* For a file that has just been read, whose levels start at `first_level` and whose bare solutions
 * at `first_bare`:
 *
 * - stray moves become solutions of the levels that they solve, and the rest are forgotten;
 * - lines of moves that were read as one solution are parted, if they are several;
 * - a solution that fails on its own level goes to one that it solves, if that has no other and it
 *   is unlikely to be chance. */
void placing_settle(Collection *collection, const char *file, size_t first_level,
                    size_t first_bare);

#endif
