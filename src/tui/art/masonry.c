/* The board is seen from above and a little to the south, and lit from the north-west. So a wall
 * shows a face on its south side, and throws a shadow on the floor there and to the east. */
#include "tui/art/masonry.h"

enum { WALL_TOP = 60, WALL_JOINT = 59, WALL_RIM = 103, WALL_BRICK = 240, WALL_MORTAR = 238 };
enum { FLOOR_EVEN = 235, FLOOR_ODD = 236, FLOOR_SHADOW = 234 };

/* The least side that has room for each detail. */
enum { FOR_RIM = 6, FOR_SHADOW = 8, FOR_BRICKS = 8 };

/* Whether a pixel is of the top of a wall. It may lie in a neighbouring square, though not as deep
 * in the one below as that one's face. */
static bool is_on_top(const Surroundings *round, int side, int x, int y)
{
    const int column = (x + side) / side, row = (y + side) / side;
    const bool in_face = row == 1 && y >= side - (side + 1) / 4 && !round->walls[2][column];
    return (round->walls[row][column] || (row == 1 && column == 1)) && !in_face;
}

static bool is_on_rim(const Surroundings *round, int side, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (!is_on_top(round, side, x + i % 3 - 1, y + i / 3 - 1))
            return true;
    return false;
}

static Pixel wall_pixel(const Surroundings *round, int side, int x, int y)
{
    const int slab = side / 2;
    if (is_on_top(round, side, x, y) && side >= FOR_RIM && is_on_rim(round, side, x, y))
        return WALL_RIM;
    if (is_on_top(round, side, x, y))
        return side >= FOR_BRICKS && (y % slab == slab - 1 || x == (y < slab ? 0 : slab))
                   ? WALL_JOINT
                   : WALL_TOP;
    const int brick = side / 2, course = (side - 1 - y) / 2;
    const bool joint = side >= FOR_BRICKS && (x + course * brick / 2) % brick == 0;
    return joint || side < FOR_BRICKS || (side - y) % 3 == 0 ? WALL_MORTAR : WALL_BRICK;
}

void masonry_paint_wall(const Surroundings *round, Picture *picture)
{
    for (int y = 0; y < picture->side; y++)
        for (int x = 0; x < picture->side; x++)
            picture->pixels[y][x] = wall_pixel(round, picture->side, x, y);
}

void masonry_paint_floor(const Surroundings *round, Picture *picture)
{
    const int shadow = picture->side / FOR_SHADOW;
    for (int y = 0; y < picture->side; y++)
        for (int x = 0; x < picture->side; x++)
            picture->pixels[y][x] =
                (y < shadow && round->walls[0][1]) || (x < shadow && round->walls[1][0])
                    ? FLOOR_SHADOW
                : round->odd ? FLOOR_ODD
                             : FLOOR_EVEN;
}
