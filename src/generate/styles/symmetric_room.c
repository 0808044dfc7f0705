/* Drawing and changing symmetric rooms, a whole orbit of squares at a time. */
#include "generate/styles/symmetric_room.h"

/* Adds targets, with their images, until there are so many. False if they do not fit. */
static bool add_targets(const SymmetryGroup *group, Room *room, int32_t targets, Random *random)
{
    enum { TRIES = 24 };
    int32_t missing = targets - squares_count(room->plot, room->targets);
    for (int32_t i = 0; i < TRIES && missing > 0; i++) {
        const Square square = room_pick(room, room->floor, random);
        const int32_t size = symmetry_orbit_size(group, square);
        if (size <= missing && !squares_have(room->targets, square)) {
            symmetry_put(group, room->targets, square, true);
            missing -= size;
        }
    }
    return missing == 0;
}

static Square any_square(const Plot *plot, Random *random)
{
    return random_pick(random, plot->width * plot->height);
}

/* Digs or fills a square, with its images. Walls with quarter turns alone can form a swastika, so
 * there the floor is mirrored as well, and only the targets and crates go round. */
static void put_floor(const SymmetryGroup *group, Room *room, Square square, bool dug)
{
    const int32_t width = room->plot->width;
    symmetry_put(group, room->floor, square, dug);
    if (group->kind == SYMMETRY_KIND_QUARTER_TURN)
        symmetry_put(group, room->floor, square + width - 1 - 2 * (square % width), dug);
}

/* Digs a rectangle of two to four squares, with its images. */
static void dig_patch(const SymmetryGroup *group, Room *room, Random *random)
{
    const Plot *plot = room->plot;
    const Square corner = any_square(plot, random);
    const int32_t shape = random_pick(random, 4);
    const int32_t width = shape == 0 ? 1 : 2, height = shape == 1 ? 1 : 2;
    for (int32_t down = 0; down < height && corner / plot->width + down < plot->height; down++)
        for (int32_t across = 0; across < width && corner % plot->width + across < plot->width;
             across++)
            put_floor(group, room, corner + down * plot->width + across, true);
}

bool symmetric_room_draw(Room *room, const SymmetryGroup *group, int32_t targets, Random *random)
{
    const Plot *plot = group->plot;
    const int32_t area = 20 + 2 * targets + random_pick(random, 14);
    *room = (Room){.plot = plot, .door = NO_SQUARE};
    while (squares_count(plot, room->floor) < area &&
           squares_count(plot, room->floor) < plot->width * plot->height * 3 / 4)
        dig_patch(group, room, random);
    return add_targets(group, room, targets, random) && room_tidy(room);
}

static void toggle_floor(const SymmetryGroup *group, Room *room, Random *random)
{
    const Square square = any_square(room->plot, random);
    put_floor(group, room, square, !squares_have(room->floor, square));
}

bool symmetric_room_change(Room *room, const SymmetryGroup *group, Random *random)
{
    const int32_t targets = squares_count(room->plot, room->targets);
    const int32_t choice = random_pick(random, 8);
    if (choice < 2) {
        symmetry_put(group, room->targets, room_pick(room, room->targets, random), false);
        if (!add_targets(group, room, targets, random))
            return false;
    } else if (choice < 3) {
        dig_patch(group, room, random);
    } else {
        toggle_floor(group, room, random);
        if (choice < 5)
            toggle_floor(group, room, random);
    }
    return room_tidy(room);
}
