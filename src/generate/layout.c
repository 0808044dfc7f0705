/* Laying a floor out. The order of the draws decides what a seed yields, so it must not change. */
#include "generate/layout.h"

#include <assert.h>
#include <string.h>

enum { MAX_ROOMS = 7, ROOM_TRIES = 200, ROOM_GAP = 2, PLACE_TRIES = 20 };

typedef struct {
    int32_t x, y, width, height;
} Chamber;

typedef struct {
    DungeonFloor floor;
    Chamber rooms[MAX_ROOMS];
    int32_t room_count;
    bool taken[FLOOR_WIDTH_WITH_VAULT * FLOOR_HEIGHT];
} FloorLayout;

static bool are_apart(const Chamber *a, const Chamber *b)
{
    return a->x + a->width + ROOM_GAP <= b->x || b->x + b->width + ROOM_GAP <= a->x ||
           a->y + a->height + ROOM_GAP <= b->y || b->y + b->height + ROOM_GAP <= a->y;
}

static void choose_rooms(FloorLayout *layout)
{
    Random *random = &layout->floor.start.random;
    for (int32_t i = 0; i < ROOM_TRIES && layout->room_count < MAX_ROOMS; i++) {
        Chamber room;
        room.width = 4 + random_pick(random, 5);
        room.height = 3 + random_pick(random, 4);
        room.x = 1 + random_pick(random, FLOOR_WIDTH - 2 - room.width);
        room.y = 1 + random_pick(random, FLOOR_HEIGHT - 2 - room.height);
        bool fits = true;
        for (int32_t earlier = 0; earlier < layout->room_count; earlier++)
            fits = fits && are_apart(&room, &layout->rooms[earlier]);
        if (fits)
            layout->rooms[layout->room_count++] = room;
    }
}

static Square centre(const Level *level, const Chamber *room)
{
    return level_square(level, room->x + room->width / 2, room->y + room->height / 2);
}

static void dig_line(Level *level, Square from, Square to, int32_t stride)
{
    for (Square square = from < to ? from : to; square <= (from < to ? to : from); square += stride)
        level->tiles[square] = 0;
}

static void dig(FloorLayout *layout)
{
    Level *level = layout->floor.level;
    memset(level->tiles, TILE_WALL, (size_t)level_squares(level));
    for (int32_t i = 0; i < layout->room_count; i++) {
        const Chamber *room = &layout->rooms[i];
        for (int32_t row = room->y; row < room->y + room->height; row++)
            memset(&level->tiles[level_square(level, room->x, row)], 0, (size_t)room->width);
        if (i == 0)
            continue;
        const Square from = centre(level, room - 1), to = centre(level, room);
        const Square corner = level_square(level, level_column(level, to), level_row(level, from));
        dig_line(level, from, corner, 1);
        dig_line(level, corner, to, level->width);
    }
}

/* Adds a free square of the room to a list, unless the tries run out. */
static void place(FloorLayout *layout, const Chamber *room, uint16_t *squares, int32_t *count)
{
    Random *random = &layout->floor.start.random;
    for (int32_t i = 0; i < PLACE_TRIES; i++) {
        const int32_t column = room->x + random_pick(random, room->width);
        const int32_t row = room->y + random_pick(random, room->height);
        const Square square = level_square(layout->floor.level, column, row);
        if (!layout->taken[square]) {
            layout->taken[square] = true;
            squares[(*count)++] = (uint16_t)square;
            return;
        }
    }
}

DungeonFloor layout_floor(uint32_t seed, uint32_t number, int32_t width, int32_t *room_count)
{
    Level *level = level_new(width, FLOOR_HEIGHT);
    FloorLayout layout = {.floor = {number, level, {.random = {seed * 31 + number}}}};
    choose_rooms(&layout);
    /* The first room would have to block 199 tries running, which no seed is unlucky enough for. */
    assert(layout.room_count >= 2);
    dig(&layout);
    level->player = centre(level, &layout.rooms[0]);
    level->stairs = centre(level, &layout.rooms[layout.room_count - 1]);
    layout.taken[level->player] = layout.taken[level->stairs] = true;
    level_survey(level);

    DungeonState *state = &layout.floor.start;
    for (int32_t i = 1; i < layout.room_count; i++)
        place(&layout, &layout.rooms[i], state->gold, &state->gold_count);
    for (uint32_t i = 0; i < 2 + number; i++) {
        const int32_t room = 1 + random_pick(&state->random, layout.room_count - 1);
        place(&layout, &layout.rooms[room], state->bats, &state->bat_count);
    }
    *room_count = layout.room_count;
    return layout.floor;
}
