/* Rectangles of places. */
#include "rules/region.h"

#include <stdlib.h>

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

Region region_between(Place a, Place b)
{
    return (Region){{least(a.column, b.column), least(a.row, b.row)},
                    abs(a.column - b.column) + 1,
                    abs(a.row - b.row) + 1};
}

bool region_holds(Region region, Place place)
{
    return place.column >= region.corner.column && place.row >= region.corner.row &&
           place.column < region.corner.column + region.width &&
           place.row < region.corner.row + region.height;
}

Region region_with(Region region, Place place)
{
    if (region.width == 0)
        return (Region){place, 1, 1};
    const Place last = region_place(region, region_size(region) - 1);
    return region_between(
        (Place){least(region.corner.column, place.column), least(region.corner.row, place.row)},
        (Place){-least(-last.column, -place.column), -least(-last.row, -place.row)});
}
