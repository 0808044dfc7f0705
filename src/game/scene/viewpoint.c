/* Between the level's squares and the player's view of them. */
#include "game/scene/viewpoint.h"

int32_t viewpoint_width(Viewpoint viewpoint)
{
    const Level *level = viewpoint.level;
    return orientation_swaps_sides(viewpoint.orientation) ? level->height : level->width;
}

int32_t viewpoint_height(Viewpoint viewpoint)
{
    const Level *level = viewpoint.level;
    return orientation_swaps_sides(viewpoint.orientation) ? level->width : level->height;
}

Place viewpoint_place(Viewpoint viewpoint, Square square)
{
    const Level *level = viewpoint.level;
    const Square seen =
        orientation_square(viewpoint.orientation, level->width, level->height, square);
    return (Place){seen % viewpoint_width(viewpoint), seen / viewpoint_width(viewpoint)};
}

Square viewpoint_square(Viewpoint viewpoint, Place place)
{
    const int32_t width = viewpoint_width(viewpoint), height = viewpoint_height(viewpoint);
    if (place.column < 0 || place.column >= width || place.row < 0 || place.row >= height)
        return NO_SQUARE;
    return orientation_square(orientation_inverse(viewpoint.orientation), width, height,
                              place.row * width + place.column);
}

Move viewpoint_way(Viewpoint viewpoint, Move move)
{
    return orientation_move(viewpoint.orientation, move);
}

Move viewpoint_move(Viewpoint viewpoint, Move way)
{
    return orientation_move(orientation_inverse(viewpoint.orientation), way);
}
