/* Shapes and symmetry. */
#include "game/editor/shapes.h"

#include <stdlib.h>

/* It works in half squares from the middle, which may lie on a square or between two. For quarter
 * turns it must do the same both ways, so it gives way by half a row if it has to. */
int32_t shapes_images(const Brush *brush, Place place, Place images[MOST_IMAGES])
{
    static const Orientation others[DRAW_SYMMETRIES][MOST_IMAGES - 1] = {
        [DRAW_LEFT_AND_RIGHT] = {{0, true}},
        [DRAW_TOP_AND_BOTTOM] = {{2, true}},
        [DRAW_BOTH_MIRRORS] = {{0, true}, {2, true}, {2, false}},
        [DRAW_HALF_TURN] = {{2, false}},
        [DRAW_QUARTER_TURNS] = {{1, false}, {2, false}, {3, false}},
    };
    const Region about = brush->about;
    Place middle = {2 * about.corner.column + about.width - 1,
                    2 * about.corner.row + about.height - 1};
    if (brush->symmetry == DRAW_QUARTER_TURNS && (about.width + about.height) % 2 != 0)
        middle.row++;
    int32_t count = 1;
    images[0] = place;
    for (; count < MOST_IMAGES; count++) {
        const Orientation orientation = others[brush->symmetry][count - 1];
        if (orientation.quarter_turns == 0 && !orientation.mirrored)
            break;
        Place offset = {2 * place.column - middle.column, 2 * place.row - middle.row};
        for (int turn = 0; turn < orientation.quarter_turns; turn++)
            offset = (Place){-offset.row, offset.column};
        if (orientation.mirrored)
            offset.column = -offset.column;
        images[count] = (Place){(middle.column + offset.column) / 2, (middle.row + offset.row) / 2};
    }
    return count;
}

void shapes_dot(Sketch *sketch, const Brush *brush, Place place)
{
    if (brush->piece == '@' || brush->piece == '+') {
        sketch_remove_player(sketch);
        sketch_set(sketch, place, brush->piece);
        return;
    }
    Place images[MOST_IMAGES];
    for (int32_t i = shapes_images(brush, place, images); i-- > 0;)
        sketch_set(sketch, images[i], brush->piece);
}

/* The share `step` / `steps` of a distance, rounded to the nearest square. */
static int32_t share(int32_t distance, int32_t step, int32_t steps)
{
    return (2 * distance * step + (distance < 0 ? -steps : steps)) / (2 * steps);
}

void shapes_line(Sketch *sketch, const Brush *brush, Place from, Place to)
{
    const int32_t across = to.column - from.column, down = to.row - from.row;
    const int32_t steps = abs(across) > abs(down) ? abs(across) : abs(down);
    for (int32_t step = 0; step < steps; step++)
        shapes_dot(
            sketch, brush,
            (Place){from.column + share(across, step, steps), from.row + share(down, step, steps)});
    shapes_dot(sketch, brush, to);
}

void shapes_rectangle(Sketch *sketch, const Brush *brush, Region region, bool filled)
{
    const Region inside = {
        {region.corner.column + 1, region.corner.row + 1}, region.width - 2, region.height - 2};
    for (int32_t i = 0; i < region_size(region); i++)
        if (filled || !region_holds(inside, region_place(region, i)))
            shapes_dot(sketch, brush, region_place(region, i));
}

void shapes_stamp(Sketch *sketch, const Sketch *block)
{
    Sketch placed = sketch_copy(block, block->region);
    Place player;
    if (sketch_find(sketch, "@+", &player) && !region_holds(block->region, player))
        sketch_remove_player(&placed);
    for (int32_t i = 0; i < region_size(placed.region); i++)
        sketch_set(sketch, region_place(placed.region, i), placed.squares[i]);
    sketch_free(&placed);
}
