/* Places on a plane, and rectangles of them. */
#ifndef RULES_REGION_H
#define RULES_REGION_H

#include "rules/level.h"

/* A square as the player sees it, counted from 0 at the top left. Column 3 of row 3 is D4. */
typedef struct {
    int32_t column, row;
} Place;

static inline bool place_equal(Place a, Place b)
{
    return a.column == b.column && a.row == b.row;
}

/* Where `place` is, counted from `origin`. */
static inline Place place_from(Place origin, Place place)
{
    return (Place){place.column - origin.column, place.row - origin.row};
}

/* The reverse of place_from(). */
static inline Place place_add(Place origin, Place offset)
{
    return (Place){origin.column + offset.column, origin.row + offset.row};
}

static inline Place place_beside(Place place, Move direction)
{
    return (Place){place.column + (direction == MOVE_RIGHT) - (direction == MOVE_LEFT),
                   place.row + (direction == MOVE_DOWN) - (direction == MOVE_UP)};
}

/* A rectangle of places, whose coordinates may be negative. It is empty if it has no width. */
typedef struct {
    Place corner; /* the top left */
    int32_t width, height;
} Region;

/* The smallest region that holds both places. */
Region region_between(Place a, Place b);

/* The smallest region that holds this one and a place. */
Region region_with(Region region, Place place);

bool region_holds(Region region, Place place);

static inline int32_t region_size(Region region)
{
    return region.width * region.height;
}

/* The place that is `index` squares into a region, counted row by row. */
static inline Place region_place(Region region, int32_t index)
{
    return (Place){region.corner.column + index % region.width,
                   region.corner.row + index / region.width};
}

/* The reverse of region_place(), for a place that the region holds. */
static inline int32_t region_index(Region region, Place place)
{
    return (place.row - region.corner.row) * region.width + place.column - region.corner.column;
}

#endif
