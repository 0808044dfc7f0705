/* Outlines of levels. */
#include "generate/shape.h"

#include "rules/orientation.h"

FloorBox shape_floor_box(const Level *level)
{
    int32_t left = level->width, top = level->height, right = 0, bottom = 0;
    for (Square square = 0; square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        const int32_t column = level_column(level, square), row = level_row(level, square);
        left = column < left ? column : left;
        right = column > right ? column : right;
        top = row < top ? row : top;
        bottom = row;
    }
    return (FloorBox){left, top, right - left + 1, bottom - top + 1};
}

Level *shape_trim(const Level *level)
{
    const FloorBox box = shape_floor_box(level);
    Level *trimmed = level_new(box.width + 2, box.height + 2);
    for (Square square = 0; square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        const Square moved = level_square(trimmed, level_column(level, square) - box.left + 1,
                                          level_row(level, square) - box.top + 1);
        for (int32_t down = -1; down <= 1; down++)
            for (int32_t across = -1; across <= 1; across++)
                trimmed->tiles[moved + down * trimmed->width + across] =
                    level->tiles[square + down * level->width + across];
        if (square == level->player)
            trimmed->player = moved;
    }
    level_survey(trimmed);
    return trimmed;
}

void shape_fill_holes(Level *level)
{
    /* In a copy with an empty border, a survey from the corner marks the outside as floor. */
    Level *outside = level_new(level->width + 2, level->height + 2);
    for (int32_t row = 0; row < level->height; row++)
        for (int32_t column = 0; column < level->width; column++)
            outside->tiles[level_square(outside, column + 1, row + 1)] =
                level->tiles[level_square(level, column, row)] & TILE_WALL;
    outside->player = 0;
    level_survey(outside);
    for (int32_t row = 0; row < level->height; row++)
        for (int32_t column = 0; column < level->width; column++)
            if (level->tiles[level_square(level, column, row)] == 0 &&
                !level_has(outside, level_square(outside, column + 1, row + 1), TILE_FLOOR))
                level->tiles[level_square(level, column, row)] = TILE_WALL;
    level_free(outside);
}

/* FNV-1a, over the box as it looks in one orientation. */
static uint64_t hash_oriented(const Level *level, FloorBox box, Orientation orientation)
{
    const bool swapped = orientation_swaps_sides(orientation);
    const int32_t width = swapped ? box.height : box.width;
    const int32_t height = swapped ? box.width : box.height;
    uint64_t hash = UINT64_C(0xCBF29CE484222325) + (uint64_t)width;
    for (Square square = 0; square < width * height; square++) {
        const Square source =
            orientation_square(orientation_inverse(orientation), width, height, square);
        const uint8_t tile = level->tiles[level_square(level, box.left + source % box.width,
                                                       box.top + source / box.width)];
        hash = (hash ^ (tile & TILE_FLOOR ? tile : 0U)) * UINT64_C(0x100000001B3);
    }
    return hash;
}

uint64_t shape_fingerprint(const Level *level)
{
    const FloorBox box = shape_floor_box(level);
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
        const uint64_t hash = hash_oriented(level, box, orientation_at(i));
        least = hash < least ? hash : least;
    }
    return least;
}
