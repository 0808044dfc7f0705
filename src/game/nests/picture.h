/* A room of nests as plain text. */
#ifndef GAME_NESTS_PICTURE_H
#define GAME_NESTS_PICTURE_H

#include "rules/nests_floor.h"

#include "base/text.h"

/* Appends the room, two characters a square, under the letters of its columns and beside the
 * numbers of its rows. The second character is an x on a nest, so a nest shows under anything.
 * The nests are listed at its side. */
void nests_picture(Text *rows, const Position *position, const NestsState *state);

/* Appends lines that say what its characters are. */
void nests_picture_legend(Text *lines);

#endif
