/* Drawing and reshaping rooms. */
#include "generate/room.h"

#include <string.h>

#include "generate/shape.h"

enum { PATCH_TRIES = 400 };

Square room_pick(const Room *room, const uint64_t *set, Random *random)
{
    return squares_member(set, random_pick(random, squares_count(room->plot, set)));
}

uint64_t room_hash(const Room *room)
{
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = 0;
    for (int32_t word = 0; word < room->plot->words; word++) {
        hash = (hash ^ hash >> 32 ^ room->floor[word]) * odd;
        hash = (hash ^ hash >> 32 ^ room->targets[word]) * odd;
    }
    return hash;
}

bool room_equal(const Room *a, const Room *b)
{
    const size_t bytes = (size_t)a->plot->words * sizeof(uint64_t);
    return memcmp(a->floor, b->floor, bytes) == 0 && memcmp(a->targets, b->targets, bytes) == 0;
}

/* A random neighbour, or the square itself if that neighbour is off the plot. */
static Square random_neighbour(const Room *room, Square square, Random *random)
{
    const Square next = plot_neighbour(room->plot, square, (Move)random_pick(random, DIRECTIONS));
    return next == NO_SQUARE ? square : next;
}

/* Digs or fills a square and its twin under the room's symmetry, if it may be changed. */
static void set_floor(Room *room, int32_t column, int32_t row, bool dug)
{
    const int32_t width = room->plot->width, height = room->plot->height;
    const int32_t margin = room->door != NO_SQUARE;
    if (column < margin || column >= width - margin || row < margin || row >= height - margin)
        return;
    squares_put(room->floor, row * width + column, dug);
    if (room->symmetry != SYMMETRY_NONE) {
        const int32_t twin_row = room->symmetry == SYMMETRY_MIRROR ? row : height - 1 - row;
        squares_put(room->floor, twin_row * width + width - 1 - column, dug);
    }
}

static void set_square(Room *room, Square square, bool dug)
{
    set_floor(room, square % room->plot->width, square / room->plot->width, dug);
}

/* Digs a rectangle that covers `square`. */
static void dig_patch(Room *room, Square square, int32_t width, int32_t height, Random *random)
{
    const int32_t left = square % room->plot->width - random_pick(random, width);
    const int32_t top = square / room->plot->width - random_pick(random, height);
    for (int32_t row = top; row < top + height; row++)
        for (int32_t column = left; column < left + width; column++)
            set_floor(room, column, row, true);
}

static bool is_dead_end(const Room *room, Square square)
{
    if (!squares_have(room->floor, square) || squares_have(room->targets, square) ||
        square == room->door)
        return false;
    int32_t ways = 0;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        const Square next = plot_neighbour(room->plot, square, direction);
        ways += next != NO_SQUARE && squares_have(room->floor, next);
    }
    return ways <= 1;
}

bool room_tidy(Room *room)
{
    const Plot *plot = room->plot;
    const Square first = squares_member(room->targets, 0);
    if (!squares_have(room->floor, first))
        return false;
    Squares joined;
    squares_flood(plot, room->floor, first, joined);
    for (int32_t word = 0; word < plot->words; word++) {
        if (room->targets[word] & ~joined[word])
            return false;
        room->floor[word] = joined[word];
    }
    for (bool filled = true; filled;) {
        filled = false;
        for (Square square = 0; square < plot->width * plot->height; square++) {
            if (is_dead_end(room, square)) {
                squares_flip(room->floor, square);
                filled = true;
            }
        }
    }
    return squares_count(plot, room->floor) > squares_count(plot, room->targets) &&
           (room->door == NO_SQUARE || squares_have(room->floor, room->door));
}

static bool may_be_target(const Room *room, Square square)
{
    return squares_have(room->floor, square) && !squares_have(room->targets, square) &&
           square != room->door;
}

bool room_draw(Room *room, int32_t area, int32_t targets, Random *random)
{
    const Plot *plot = room->plot;
    memset(room->floor, 0, sizeof room->floor);
    memset(room->targets, 0, sizeof room->targets);
    const Square centre = plot->height / 2 * plot->width + plot->width / 2;
    squares_flip(room->floor, room->door != NO_SQUARE ? room->door : centre);

    /* Small patches that barely touch leave pillars and narrow places, which make good puzzles. */
    for (int32_t i = 0; i < PATCH_TRIES && squares_count(plot, room->floor) < area; i++) {
        const Square beside = random_neighbour(room, room_pick(room, room->floor, random), random);
        if (squares_have(room->floor, beside))
            continue;
        const int32_t width = 1 + random_pick(random, 3);
        dig_patch(room, beside, width, width == 2 ? 2 : 4 - width, random);
    }
    if (squares_count(plot, room->floor) < targets + 2)
        return false;
    while (squares_count(plot, room->targets) < targets) {
        const Square square = room_pick(room, room->floor, random);
        if (may_be_target(room, square))
            squares_flip(room->targets, square);
    }
    return room_tidy(room);
}

static void move_target(Room *room, Random *random)
{
    const Square from = room_pick(room, room->targets, random);
    const Square to = random_pick(random, 2) == 0
                          ? room_pick(room, room->floor, random)
                          : random_neighbour(room, room_pick(room, room->targets, random), random);
    if (may_be_target(room, to)) {
        squares_flip(room->targets, from);
        squares_flip(room->targets, to);
    }
}

bool room_reshape(Room *room, Random *random)
{
    const Room before = *room;
    const Square square = room_pick(room, room->floor, random);
    const Square beside = random_neighbour(room, square, random);
    switch (random_pick(random, 8)) {
    case 0:
    case 1:
        move_target(room, random);
        break;
    case 2:
        set_square(room, square, false);
        break;
    case 3: /* a wall shifts by one square */
        set_square(room, square, false);
        set_square(room, beside, true);
        break;
    case 4:
    case 5:
        set_square(room, beside, true);
        break;
    default: /* a single square dug outward would be a dead end, and be filled again */
        dig_patch(room, beside, 2, 2, random);
        break;
    }
    return room_tidy(room) && !room_equal(room, &before);
}

bool room_add_target(Room *room, Random *random)
{
    const Square square = random_neighbour(room, room_pick(room, room->floor, random), random);
    if (random_pick(random, 2) == 0)
        dig_patch(room, square, 2, 2, random);
    if (!may_be_target(room, square))
        return false;
    squares_flip(room->targets, square);
    return room_tidy(room);
}

bool room_stretch(Room *room, Random *random)
{
    const Plot *plot = room->plot;
    const Room before = *room;
    const Square pivot = room_pick(room, room->floor, random);
    const Move direction = (Move)random_pick(random, DIRECTIONS);
    const int32_t sign = plot->strides[direction] > 0 ? 1 : -1;
    memset(room->floor, 0, sizeof room->floor);
    memset(room->targets, 0, sizeof room->targets);
    for (Square square = 0; square < plot->width * plot->height; square++) {
        if (!squares_have(before.floor, square))
            continue;
        const int32_t beyond = direction >= MOVE_LEFT
                                   ? sign * (square % plot->width - pivot % plot->width)
                                   : sign * (square / plot->width - pivot / plot->width);
        const Square moved = beyond < 0 ? square : plot_neighbour(plot, square, direction);
        if (moved == NO_SQUARE)
            return false;
        squares_put(room->floor, moved, true);
        if (beyond == 0)
            squares_flip(room->floor, square);
        if (squares_have(before.targets, square))
            squares_flip(room->targets, moved);
    }
    return room_tidy(room);
}

Square room_level_square(const Room *room, Square square)
{
    const int32_t width = room->plot->width;
    return (square / width + 1) * (width + 2) + square % width + 1;
}

Level *room_level(const Room *room)
{
    const Plot *plot = room->plot;
    Level *level = level_new(plot->width + 2, plot->height + 2);
    memset(level->tiles, TILE_WALL, (size_t)level_squares(level));
    for (Square square = 0; square < plot->width * plot->height; square++)
        if (squares_have(room->floor, square))
            level->tiles[room_level_square(room, square)] =
                squares_have(room->targets, square) ? TILE_TARGET : 0;
    if (room->door != NO_SQUARE) {
        level->exit = room_level_square(room, room->door);
        level->tiles[level->exit] |= TILE_BARRED;
    }
    return level;
}

bool room_from_level(Room *room, Plot *plot, uint64_t *crates, Square *player, const Level *level)
{
    const FloorBox box = shape_floor_box(level);
    if (box.width > ROOM_MAX_SIDE || box.height > ROOM_MAX_SIDE ||
        box.width * box.height > ROOM_MAX_SQUARES)
        return false;
    *plot = plot_new(box.width, box.height);
    *room = (Room){.plot = plot, .door = NO_SQUARE};
    memset(crates, 0, sizeof(Squares));
    for (Square square = 0; square < box.width * box.height; square++) {
        const Square source =
            level_square(level, box.left + square % box.width, box.top + square / box.width);
        if (!level_has(level, source, TILE_FLOOR))
            continue;
        squares_flip(room->floor, square);
        squares_put(room->targets, square, level_has(level, source, TILE_TARGET));
        squares_put(crates, square, level_has(level, source, TILE_CRATE));
        if (source == level->player)
            *player = square;
    }
    return true;
}
