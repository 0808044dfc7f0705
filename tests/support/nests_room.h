/* Runs of nests in rooms written on one line. */
#ifndef SUPPORT_NESTS_ROOM_H
#define SUPPORT_NESTS_ROOM_H

#include "support/testing.h"

#include "game/nests/nests_run.h"

enum { ROOM_OIL = 100, ROOM_REFILL = 8, ROOM_GOLD = 5 };

/* A first floor from rows with | between them, which go in the top left of the outer wall:
 *
 *   # rock   . floor   @ the player   $ a crate
 *   b e o    the nest of a bat, beetle or boar that hatches on the first turn
 *   x        a nest that takes longer to hatch than any test
 *
 * Nests act in reading order. */
NestsFloor nests_room(const char *rows);

/* A run in such a room. With a tool, the player also has ROOM_GOLD to use it with. */
NestsRun *nests_room_start(const char *rows, ToolKind tool);

/* Gives each letter as a command, and returns the effect of the last. */
NestsEffect nests_give(NestsRun *run, const char *letters);

/* Fails the test unless the room looks like these rows. A monster is a capital B, E or O, and a
 * nest with nothing on it is x. */
void assert_room(const NestsRun *run, const char *rows);

#endif
