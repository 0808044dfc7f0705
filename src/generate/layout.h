/* The base game's floor: rooms, corridors, stairs, gold and bats. */
#ifndef GENERATE_LAYOUT_H
#define GENERATE_LAYOUT_H

#include "rules/dungeon.h"

/* Lays floor `number` out in the first FLOOR_WIDTH of `width` columns, and counts its rooms. */
DungeonFloor layout_floor(uint32_t seed, uint32_t number, int32_t width, int32_t *room_count);

#endif
