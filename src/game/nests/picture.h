/* A room of nests as plain text. */
#ifndef GAME_NESTS_PICTURE_H
#define GAME_NESTS_PICTURE_H

#include "rules/nests_floor.h"

#include "base/text.h"

/* A monster's letter: b, e or o while it rests, and the capital while it is awake. */
char nests_monster_letter(const Nest *nest);

/* Appends the room, two characters a square, under the letters of its columns and beside the
 * numbers of its rows. The second character is an x on a nest, so a nest shows under anything. */
void nests_picture(Text *rows, const Position *position, const NestsState *state);

/* Appends lines that say what its characters are. */
void nests_picture_legend(Text *lines);

#endif
