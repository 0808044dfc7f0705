/* Rooms whose floor and targets both have a group's symmetry. */
#ifndef GENERATE_STYLES_SYMMETRIC_ROOM_H
#define GENERATE_STYLES_SYMMETRIC_ROOM_H

#include "generate/room.h"
#include "generate/styles/symmetry.h"

/* Draws a random room on the group's plot. False if the targets did not fit, or did not end up on
 * one connected floor; the room is then of no use. */
bool symmetric_room_draw(Room *room, const SymmetryGroup *group, int32_t targets, Random *random);

/* Moves some targets, or digs or fills some floor. False as for symmetric_room_draw(). */
bool symmetric_room_change(Room *room, const SymmetryGroup *group, Random *random);

#endif
