/* Which shelf was played last, so that the next game can open it. The level within a shelf is kept
 * by store/progress.h, or by endless.h. */
#ifndef GAME_LIBRARY_LAST_PLAYED_H
#define GAME_LIBRARY_LAST_PLAYED_H

#include "game/library/shelf.h"
#include "store/disk/disk.h"

/* Saves the shelf as the last one played. One that could not be opened again is passed over: piped
 * or pasted levels, and those that need --legend or --encoding. */
void last_played_save(Store *store, const Policy *policy, const Shelf *shelf);

/* The line that describes the shelf last played, for the caller to free; or NULL. */
char *last_played_line(Store *store);

/* Adds such lines for the latest few shelves, the latest first. */
void last_played_list(Store *store, Names *lines);

/* Reads a line, which it changes, into a zeroed shelf: its kind, and then its style and difficulty
 * or its name and sources. False if it is for all the built-in levels, or makes no sense. */
bool last_played_read(char *line, Shelf *shelf);

#endif
