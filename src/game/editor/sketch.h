/* A board as it is being drawn: XSB characters on a plane without edges. It need not be playable.
 */
#ifndef GAME_EDITOR_SKETCH_H
#define GAME_EDITOR_SKETCH_H

#include "base/text.h"
#include "rules/orientation.h"
#include "rules/region.h"

/* Zeroed, it is blank. All is floor outside its region. */
typedef struct {
    Region region;
    char *squares;
} Sketch;

/* Stands for any character of a file that is not XSB. */
#define UNKNOWN_PIECE '?'

/* Reads rows of XSB, and puts their top left at `corner`. */
Sketch sketch_parse(const char *rows, Place corner);

/* Appends its region as rows without trailing blanks. */
void sketch_format(const Sketch *sketch, Text *rows);

/* A copy of some region, which may reach outside the sketch's own. */
Sketch sketch_copy(const Sketch *sketch, Region region);

void sketch_free(Sketch *sketch);

char sketch_at(const Sketch *sketch, Place place);

/* Sets one square, and grows the region if need be. */
void sketch_set(Sketch *sketch, Place place, char piece);

/* Shrinks the region to what is drawn. */
void sketch_trim(Sketch *sketch);

/* Finds the first square that has one of these characters. */
bool sketch_find(const Sketch *sketch, const char *pieces, Place *place);

/* Takes the player off, and leaves any target. */
void sketch_remove_player(Sketch *sketch);

/* Turns or mirrors it about its middle. */
void sketch_orient(Sketch *sketch, Orientation orientation);

/* Doubles a column (MOVE_RIGHT) or a row (MOVE_DOWN), or takes one out (MOVE_LEFT, MOVE_UP). The
 * new one continues the walls and the floor, and has no pieces. */
void sketch_stretch(Sketch *sketch, Place place, Move direction);

/* The level that it shows, playable or not, for the caller to free. Its squares are numbered as by
 * region_index(). NULL if it has no player, or is larger than a level may be. */
Level *sketch_level(const Sketch *sketch);

#endif
