/* A level as the player sees it, who may have turned or mirrored the view. Names of squares and of
 * directions follow the view. */
#ifndef GAME_SCENE_VIEWPOINT_H
#define GAME_SCENE_VIEWPOINT_H

#include "rules/orientation.h"
#include "rules/region.h"

typedef struct {
    const Level *level;
    Orientation orientation;
} Viewpoint;

/* How many columns the player sees. */
int32_t viewpoint_width(Viewpoint viewpoint);

/* How many rows the player sees. */
int32_t viewpoint_height(Viewpoint viewpoint);

Place viewpoint_place(Viewpoint viewpoint, Square square);

/* The level's square at a place, or NO_SQUARE if that is off the board. */
Square viewpoint_square(Viewpoint viewpoint, Place place);

/* Which way a move on the level looks to the player. */
Move viewpoint_way(Viewpoint viewpoint, Move move);

/* The move on the level that looks as if it went this way. */
Move viewpoint_move(Viewpoint viewpoint, Move way);

#endif
