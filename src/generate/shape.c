/* Outlines of levels. */
#include "generate/shape.h"

typedef struct {
    int32_t left, top, width, height;
} Box;

static Box floor_box(const Level *level)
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
    return (Box){left, top, right - left + 1, bottom - top + 1};
}

Level *shape_trim(const Level *level)
{
    const Box box = floor_box(level);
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

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, ORIENTATIONS = 8 };

/* FNV-1a, over the box as it looks in one orientation. */
static uint64_t hash_oriented(const Level *level, Box box, int32_t orientation)
{
    const bool transposed = orientation & TRANSPOSE;
    uint64_t hash = UINT64_C(0xCBF29CE484222325) + (uint64_t)(transposed ? box.height : box.width);
    for (int32_t i = 0; i < box.width * box.height; i++) {
        int32_t column = transposed ? i / box.height : i % box.width;
        int32_t row = transposed ? i % box.height : i / box.width;
        if (orientation & FLIP_COLUMNS)
            column = box.width - 1 - column;
        if (orientation & FLIP_ROWS)
            row = box.height - 1 - row;
        const uint8_t tile = level->tiles[level_square(level, box.left + column, box.top + row)];
        hash = (hash ^ (tile & TILE_FLOOR ? tile : 0U)) * UINT64_C(0x100000001B3);
    }
    return hash;
}

uint64_t shape_fingerprint(const Level *level)
{
    const Box box = floor_box(level);
    uint64_t least = UINT64_MAX;
    for (int32_t orientation = 0; orientation < ORIENTATIONS; orientation++) {
        const uint64_t hash = hash_oriented(level, box, orientation);
        least = hash < least ? hash : least;
    }
    return least;
}
