/* Drawing a floor plan: each new room is a rectangle beside an earlier one. */
#include "generate/styles/floor_plan.h"

#include <string.h>

#include "base/memory.h"
#include "generate/styles/delivery.h"

enum { MAX_ROOMS = 9, ROOM_TRIES = 80, DOOR_TRIES = 60 };

typedef struct {
    int32_t left, top, width, height;
} PlanRectangle;

static bool has_square(const Plot *plot, const uint64_t *set, int32_t column, int32_t row)
{
    return column >= 0 && column < plot->width && row >= 0 && row < plot->height &&
           squares_have(set, row * plot->width + column);
}

static void add_rectangle(const Plot *plot, uint64_t *set, PlanRectangle rectangle)
{
    for (int32_t row = rectangle.top; row < rectangle.top + rectangle.height; row++)
        for (int32_t column = rectangle.left; column < rectangle.left + rectangle.width; column++)
            squares_put(set, row * plot->width + column, true);
}

static bool has_floor(const Room *room, PlanRectangle rectangle)
{
    for (int32_t row = rectangle.top; row < rectangle.top + rectangle.height; row++)
        for (int32_t column = rectangle.left; column < rectangle.left + rectangle.width; column++)
            if (has_square(room->plot, room->floor, column, row))
                return true;
    return false;
}

static bool is_on_plot(const Plot *plot, PlanRectangle rectangle)
{
    return rectangle.left >= 0 && rectangle.left + rectangle.width <= plot->width &&
           rectangle.top >= 0 && rectangle.top + rectangle.height <= plot->height;
}

static PlanRectangle widened(PlanRectangle rectangle, int32_t across, int32_t down)
{
    return (PlanRectangle){rectangle.left - across, rectangle.top - down,
                           rectangle.width + 2 * across, rectangle.height + 2 * down};
}

/* The targets form a block against the left wall, with an aisle on its right and perhaps above or
 * below it. Those left over from a full block stand in the middle of one more column. */
static bool draw_goal_room(FloorPlan *plan, int32_t targets, PlanRectangle *goal, Random *random)
{
    const Plot *plot = plan->room.plot;
    int32_t rows = 2 + random_pick(random, 4);
    for (int32_t tries = 0; tries < 8 && targets % rows != 0; tries++)
        rows = 2 + random_pick(random, 4);
    const int32_t columns = targets / rows, spare = targets % rows;
    const int32_t above = random_pick(random, 3) == 0, below = random_pick(random, 3) == 0;
    goal->width = columns + (spare > 0) + 1 + random_pick(random, 2);
    goal->height = above + rows + below;
    goal->left = random_pick(random, 2) == 0 ? 0 : random_pick(random, plot->width / 2);
    goal->top = random_pick(random, plot->height);
    if (columns > 6 || !is_on_plot(plot, *goal))
        return false;
    add_rectangle(plot, plan->room.floor, *goal);
    add_rectangle(plot, plan->goal_room, *goal);
    const int32_t top = goal->top + above;
    add_rectangle(plot, plan->room.targets, (PlanRectangle){goal->left, top, columns, rows});
    add_rectangle(plot, plan->room.targets,
                  (PlanRectangle){goal->left + columns, top + (rows - spare) / 2, 1, spare});
    return true;
}

/* Where, along a wall of this length, a door goes. Crates cannot be pushed to a door in a corner
 * from most of a room, so corners are chosen less often. */
static int32_t door_place(int32_t length, Random *random)
{
    return length > 2 && random_pick(random, 4) > 0 ? 1 + random_pick(random, length - 2)
                                                    : random_pick(random, length);
}

/* Digs a room on one side of `from`, and the passage to it, if there is solid rock for both. */
static bool add_room(FloorPlan *plan, PlanRectangle from, Move side, PlanRectangle *room,
                     PlanRectangle *passage, Random *random)
{
    static const int32_t sizes[][2] = {{3, 3}, {4, 3}, {3, 4}, {5, 3}, {3, 5}, {4, 4}, {5, 4},
                                       {6, 3}, {7, 3}, {6, 4}, {4, 2}, {5, 2}, {2, 4}, {4, 5}};
    static const int32_t lengths[] = {1, 1, 1, 1, 1, 1, 2, 3};
    const int32_t *size = sizes[random_pick(random, COUNT_OF(sizes))];
    const int32_t length = lengths[random_pick(random, COUNT_OF(lengths))];
    const bool sideways = side >= MOVE_LEFT;
    *room = (PlanRectangle){.width = size[0], .height = size[1]};
    *passage = (PlanRectangle){.width = sideways ? length : 1, .height = sideways ? 1 : length};
    if (sideways) {
        passage->left = side == MOVE_LEFT ? from.left - length : from.left + from.width;
        passage->top = from.top + door_place(from.height, random);
        room->left = side == MOVE_LEFT ? passage->left - room->width : passage->left + length;
        room->top = passage->top - door_place(room->height, random);
    } else {
        passage->top = side == MOVE_UP ? from.top - length : from.top + from.height;
        passage->left = from.left + door_place(from.width, random);
        room->top = side == MOVE_UP ? passage->top - room->height : passage->top + length;
        room->left = passage->left - door_place(room->width, random);
    }
    const Plot *plot = plan->room.plot;
    if (!is_on_plot(plot, *room) || has_floor(&plan->room, widened(*room, 1, 1)) ||
        has_floor(&plan->room, widened(*passage, !sideways, sideways)))
        return false;
    add_rectangle(plot, plan->room.floor, *room);
    add_rectangle(plot, plan->room.floor, *passage);
    add_rectangle(plot, plan->interior, *room);
    plan->room_count++;
    return true;
}

/* Whether a crate in the door can be pushed onto `target`, past the crates on the other squares of
 * `filled`, and the player can then get out again. Gives the pushes, or 0. */
static int32_t pushes_to_fill(const FloorPlan *plan, const uint64_t *filled, Square door,
                              Square target)
{
    const Plot *plot = plan->room.plot;
    Squares open = {0}, region = {0}, goals = {0};
    for (int32_t word = 0; word < plot->words; word++)
        open[word] = plan->goal_room[word] & ~filled[word];
    squares_flip(open, target);
    squares_flip(open, door + 1);
    squares_flip(region, door + 1);
    squares_flip(goals, target);
    const Delivery delivery =
        delivery_find(&(DeliveryRequest){plot, open, region, plan->goal_room, goals, door}, NULL);
    if (delivery.pushes == 0)
        return 0;
    squares_flip(open, target);
    squares_flip(open, door);
    squares_flood(plot, open, delivery.player, region);
    return squares_have(region, door) ? delivery.pushes : 0;
}

/* Works back from the full goal room: the last target to be filled is the nearest that can be. */
static bool find_packing_order(FloorPlan *plan, Square door)
{
    const Plot *plot = plan->room.plot;
    Squares filled;
    memcpy(filled, plan->room.targets, sizeof filled);
    for (int32_t count = squares_count(plot, filled); count > 0; count--) {
        int32_t least = INT32_MAX;
        for (Square target = squares_next(plot, filled, 0); target != NO_SQUARE;
             target = squares_next(plot, filled, target + 1)) {
            const int32_t pushes = pushes_to_fill(plan, filled, door, target);
            if (pushes > 0 && pushes < least) {
                least = pushes;
                plan->packing_order[count - 1] = target;
            }
        }
        if (least == INT32_MAX)
            return false;
        squares_flip(filled, plan->packing_order[count - 1]);
    }
    return true;
}

/* The floor in the 2 x 2 squares that end at a column and row, as four bits in reading order. */
static int32_t floor_quad(const Room *room, int32_t column, int32_t row)
{
    int32_t bits = 0;
    for (int32_t i = 0; i < 4; i++)
        bits |= has_square(room->plot, room->floor, column - 1 + i % 2, row - 1 + i / 2) << i;
    return bits;
}

/* Whether, at a corner of this square, two walls touch by their corners only. */
static bool has_diagonal_gap(const Room *room, Square square)
{
    enum { FALLING = 1 | 8, RISING = 2 | 4 };
    const int32_t width = room->plot->width;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t quad = floor_quad(room, square % width + i % 2, square / width + i / 2);
        if (quad == FALLING || quad == RISING)
            return true;
    }
    return false;
}

/* Digs or fills a square, unless the result would look ragged or lose other floor. */
static bool toggle(FloorPlan *plan, Square square)
{
    Room changed = plan->room;
    squares_flip(changed.floor, square);
    Room tidied = changed;
    if (has_diagonal_gap(&changed, square) || !room_tidy(&tidied) ||
        memcmp(tidied.floor, changed.floor, sizeof changed.floor) != 0)
        return false;
    plan->room = changed;
    return true;
}

/* Whether a square outside the rooms has floor on two opposite sides, and no target beside it. */
static bool may_be_door(const FloorPlan *plan, Square square)
{
    const Room *room = &plan->room;
    if (squares_have(plan->interior, square) || squares_have(plan->goal_room, square))
        return false;
    bool floor[DIRECTIONS];
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        if (squares_have_neighbour(room->plot, room->targets, square, direction))
            return false;
        floor[direction] = squares_have_neighbour(room->plot, room->floor, square, direction);
    }
    return floor[MOVE_UP] == floor[MOVE_DOWN] && floor[MOVE_LEFT] == floor[MOVE_RIGHT] &&
           floor[MOVE_UP] != floor[MOVE_LEFT];
}

static bool toggle_door(FloorPlan *plan, Random *random)
{
    const Plot *plot = plan->room.plot;
    for (int32_t i = 0; i < DOOR_TRIES; i++) {
        const Square square = random_pick(random, plot->width * plot->height);
        if (may_be_door(plan, square) && toggle(plan, square))
            return true;
    }
    return false;
}

static bool toggle_pillar(FloorPlan *plan, Random *random)
{
    return toggle(plan, room_pick(&plan->room, plan->interior, random));
}

bool floor_plan_draw(FloorPlan *plan, const Plot *plot, int32_t targets, int32_t area,
                     Random *random)
{
    *plan = (FloorPlan){.room = {.plot = plot, .door = NO_SQUARE}, .room_count = 1};
    PlanRectangle rooms[MAX_ROOMS], passage;
    if (!draw_goal_room(plan, targets, &rooms[0], random) ||
        !add_room(plan, rooms[0], MOVE_RIGHT, &rooms[1], &passage, random) ||
        !find_packing_order(plan, passage.top * plot->width + passage.left))
        return false;
    for (int32_t i = 0; i < ROOM_TRIES && plan->room_count < MAX_ROOMS &&
                        squares_count(plot, plan->room.floor) < area;
         i++) {
        const PlanRectangle from = rooms[1 + random_pick(random, plan->room_count - 1)];
        const Move side = (Move)random_pick(random, DIRECTIONS);
        add_room(plan, from, side, &rooms[plan->room_count], &passage, random);
    }
    for (int32_t i = 0; i < plan->room_count / 2; i++)
        toggle_door(plan, random);
    return true;
}

bool floor_plan_alter(FloorPlan *plan, Random *random)
{
    return random_pick(random, 3) == 0 ? toggle_door(plan, random) : toggle_pillar(plan, random);
}

int32_t floor_plan_pillars(const FloorPlan *plan)
{
    Squares filled = {0};
    for (int32_t word = 0; word < plan->room.plot->words; word++)
        filled[word] = plan->interior[word] & ~plan->room.floor[word];
    return squares_count(plan->room.plot, filled);
}

int32_t floor_plan_corners(const FloorPlan *plan)
{
    /* Where an odd number of four squares are floor, a wall turns. */
    static const uint8_t is_odd[16] = {0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0};
    int32_t corners = 0;
    for (int32_t row = 0; row <= plan->room.plot->height; row++)
        for (int32_t column = 0; column <= plan->room.plot->width; column++)
            corners += is_odd[floor_quad(&plan->room, column, row)];
    return corners;
}
