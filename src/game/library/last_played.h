/* Which shelf was played last, so that the next game can open it. The level within a shelf is kept
 * by store/progress.h, or by endless.h. */
#ifndef GAME_LIBRARY_LAST_PLAYED_H
#define GAME_LIBRARY_LAST_PLAYED_H

#include "game/library/shelf.h"

/* Saves the shelf as the last one played. One that could not be opened again is passed over: piped
 * or pasted levels, and those that need --legend or --encoding. */
void last_played_save(Store *store, const Policy *policy, const Shelf *shelf);

/* Fills in a zeroed shelf's kind, and its name and sources or its style and difficulty. False if
 * the built-in levels are to be played, as for a new player. */
bool last_played_recall(Store *store, Shelf *shelf);

#endif
