/* Sketches, and the regions that they cover. */
#include "game/editor/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"

Sketch sketch_copy(const Sketch *sketch, Region region)
{
    const Sketch copy = {region, memory_new((size_t)region_size(region) + 1, 1)};
    for (int32_t i = 0; i < region_size(region); i++)
        copy.squares[i] = sketch_at(sketch, region_place(region, i));
    return copy;
}

void sketch_free(Sketch *sketch)
{
    free(sketch->squares);
    *sketch = (Sketch){0};
}

static void replace(Sketch *sketch, Sketch other)
{
    char *old = sketch->squares;
    *sketch = other;
    free(old);
}

char sketch_at(const Sketch *sketch, Place place)
{
    if (!sketch->squares || !region_holds(sketch->region, place))
        return ' ';
    return sketch->squares[region_index(sketch->region, place)];
}

void sketch_set(Sketch *sketch, Place place, char piece)
{
    if (piece == sketch_at(sketch, place))
        return;
    if (!sketch->squares || !region_holds(sketch->region, place))
        replace(sketch, sketch_copy(sketch, region_with(sketch->region, place)));
    sketch->squares[region_index(sketch->region, place)] = piece;
}

/* Whatever lies past the largest level is left out. A reader has already cut such a board short. */
Sketch sketch_parse(const char *rows, Place corner)
{
    size_t width;
    const size_t height = scan_count_lines(rows, &width);
    const Region region = {corner, width > LEVEL_MAX_SIDE ? LEVEL_MAX_SIDE + 1 : (int32_t)width,
                           height > LEVEL_MAX_SIDE ? LEVEL_MAX_SIDE + 1 : (int32_t)height};
    Sketch sketch = sketch_copy(&(Sketch){0}, region);
    Place place = corner;
    for (const char *at = rows, *end = rows + strlen(rows); at < end; place.column++) {
        const uint32_t character = unicode_next(&at, end);
        const bool known = character < 0x80 && strchr(" #$.*@+", (int)character);
        if (character == '\n')
            place = (Place){corner.column - 1, place.row + 1};
        else if (region_holds(region, place))
            sketch_set(&sketch, place, (char)(known ? character : UNKNOWN_PIECE));
    }
    sketch_trim(&sketch);
    return sketch;
}

void sketch_format(const Sketch *sketch, Text *rows)
{
    for (int32_t row = 0; row < sketch->region.height; row++) {
        size_t length = (size_t)sketch->region.width;
        const char *squares = sketch->squares + (size_t)row * length;
        while (length > 0 && squares[length - 1] == ' ')
            length--;
        text_add_bytes(rows, squares, length);
        text_add_char(rows, '\n');
    }
}

void sketch_trim(Sketch *sketch)
{
    Region drawn = {.corner = sketch->region.corner};
    for (int32_t i = 0; i < region_size(sketch->region); i++)
        if (sketch->squares[i] != ' ')
            drawn = region_with(drawn, region_place(sketch->region, i));
    replace(sketch, sketch_copy(sketch, drawn));
}

bool sketch_find(const Sketch *sketch, const char *pieces, Place *place)
{
    const char *found = sketch->squares ? strpbrk(sketch->squares, pieces) : NULL;
    if (found)
        *place = region_place(sketch->region, (int32_t)(found - sketch->squares));
    return found;
}

void sketch_remove_player(Sketch *sketch)
{
    for (char *square = sketch->squares; square && (square = strpbrk(square, "@+"));)
        *square = *square == '+' ? '.' : ' ';
}

void sketch_orient(Sketch *sketch, Orientation orientation)
{
    const Region from = sketch->region;
    Region to = from;
    if (orientation_swaps_sides(orientation))
        to = (Region){{from.corner.column + (from.width - from.height) / 2,
                       from.corner.row + (from.height - from.width) / 2},
                      from.height,
                      from.width};
    const Sketch oriented = sketch_copy(&(Sketch){0}, to);
    for (Square square = 0; square < region_size(from); square++)
        oriented.squares[orientation_square(orientation, from.width, from.height, square)] =
            sketch->squares[square];
    replace(sketch, oriented);
}

void sketch_stretch(Sketch *sketch, Place place, Move direction)
{
    const bool across = direction == MOVE_LEFT || direction == MOVE_RIGHT;
    const int32_t growth = direction == MOVE_RIGHT || direction == MOVE_DOWN ? 1 : -1;
    Region region = sketch->region;
    *(across ? &region.width : &region.height) += growth;
    const Sketch stretched = sketch_copy(&(Sketch){0}, region);
    for (int32_t i = 0; i < region_size(region); i++) {
        Place from = region_place(region, i);
        int32_t *along = across ? &from.column : &from.row;
        const int32_t past = *along - (across ? place.column : place.row);
        if (past > 0 || (past == 0 && growth < 0))
            *along -= growth;
        const char piece = sketch_at(sketch, from);
        stretched.squares[i] = (char)(growth > 0 && past == 1 && piece != '#' ? ' ' : piece);
    }
    replace(sketch, stretched);
}

Level *sketch_level(const Sketch *sketch)
{
    const Region region = sketch->region;
    Place player;
    if (!sketch_find(sketch, "@+", &player) || region.width > LEVEL_MAX_SIDE ||
        region.height > LEVEL_MAX_SIDE)
        return NULL;
    Level *level = level_new(region.width, region.height);
    for (Square square = 0; square < region_size(region); square++) {
        const char piece = sketch->squares[square];
        level->tiles[square] =
            (uint8_t)((piece == '#' ? TILE_WALL : 0) | (strchr("$*", piece) ? TILE_CRATE : 0) |
                      (strchr(".*+", piece) ? TILE_TARGET : 0));
    }
    level->player = region_index(region, player);
    level_survey(level);
    return level;
}
