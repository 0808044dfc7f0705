/* Where a crate would be lost at a glance: on a dead square, or in a frozen block of 2 x 2. */
#ifndef GAME_SESSION_GLANCE_H
#define GAME_SESSION_GLANCE_H

#include "rules/position.h"

/* Sets lost[square], for each of the level's squares, supposing that the crate on `crate` went
 * there. */
void glance_find_losses(const Level *level, const Position *position, Square crate, bool *lost);

#endif
