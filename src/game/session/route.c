/* Route finding.
 *
 * Sending a crate is a breadth-first search over the crate's square and the side that the player
 * stands on. Whether the player can get round from one side to another could be had from a flood
 * fill, but at every square of a large board that is too slow. Instead the open floor is split once
 * into blocks, its biconnected components: two neighbours of a square stay connected without it
 * exactly when their edges to it are in the same block. */
#include "game/session/route.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/dungeon.h"
#include "rules/move.h"

/* The floor as a route sees it, with room for a walk's search. */
typedef struct {
    const Level *level;
    bool *open;
    uint8_t *arrival; /* 0, or 1 more than the move by which a walk first came here */
    Square *queue;
    int32_t queued;
} Map;

static Map map_new(const Level *level, const Position *position)
{
    const size_t squares = (size_t)level_squares(level);
    Map map = {level, memory_new(squares, sizeof(bool)), memory_new(squares, 1),
               memory_new(squares, sizeof(Square)), 0};
    for (Square square = 0; square < level_squares(level); square++)
        map.open[square] =
            level_has(level, square, TILE_FLOOR) && !position_has_crate(position, square);
    if (dungeon_stairs_open(position, level) && level->stairs != position->player)
        map.open[level->stairs] = false;
    return map;
}

static void map_free(Map *map)
{
    free(map->open);
    free(map->arrival);
    free(map->queue);
}

/* The neighbour if it is open, else NO_SQUARE. */
static Square step(const Map *map, Square square, Move direction)
{
    const Square next = level_neighbour(map->level, square, direction);
    return next != NO_SQUARE && map->open[next] ? next : NO_SQUARE;
}

/* Searches outward from `from` until it meets `to`, or for NO_SQUARE, everywhere. */
static void flood(Map *map, Square from, Square to)
{
    while (map->queued > 0)
        map->arrival[map->queue[--map->queued]] = 0;
    map->arrival[from] = MOVE_WAIT + 1;
    map->queue[map->queued++] = from;
    for (int32_t head = 0; head < map->queued && map->queue[head] != to; head++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = step(map, map->queue[head], direction);
            if (next != NO_SQUARE && !map->arrival[next]) {
                map->arrival[next] = (uint8_t)(direction + 1);
                map->queue[map->queued++] = next;
            }
        }
    }
}

static void reverse_from(Text *text, size_t first)
{
    for (size_t end = text->length; first + 1 < end; first++) {
        const char letter = text->bytes[first];
        text->bytes[first] = text->bytes[--end];
        text->bytes[end] = letter;
    }
}

static bool walk(Map *map, Square from, Square to, Text *moves)
{
    flood(map, from, to);
    if (!map->arrival[to])
        return false;
    const size_t first = moves->length;
    while (to != from) {
        const Move direction = (Move)(map->arrival[to] - 1);
        text_add_char(moves, move_letter(direction, false));
        to = level_neighbour(map->level, to, move_opposite(direction));
    }
    reverse_from(moves, first);
    return true;
}

bool route_walk(const Level *level, const Position *position, Square to, Text *moves)
{
    Map map = map_new(level, position);
    map.open[to] |= to == level->stairs;
    const bool found = walk(&map, position->player, to, moves);
    map_free(&map);
    return found;
}

bool route_push(const Level *level, const Position *position, Square crate, Move direction,
                Text *moves)
{
    const Square stand = level_neighbour(level, crate, move_opposite(direction));
    const bool found = stand != NO_SQUARE && route_walk(level, position, stand, moves);
    if (found)
        text_add_char(moves, move_letter(direction, true));
    return found;
}

static bool takes_crate(const Map *map, Square crate, Move direction)
{
    const Square to = step(map, crate, direction);
    return to != NO_SQUARE && !level_has(map->level, to, TILE_BARRED);
}

void route_pushable(const Level *level, const Position *position, bool *pushable)
{
    Map map = map_new(level, position);
    flood(&map, position->player, NO_SQUARE);
    memset(pushable, 0, (size_t)level_squares(level) * sizeof *pushable);
    for (int32_t i = 0; i < map.queued; i++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square crate = level_neighbour(level, map.queue[i], direction);
            if (position_has_crate(position, crate) && takes_crate(&map, crate, direction))
                pushable[crate] = true;
        }
    }
    map_free(&map);
}

/* A square in the depth-first search that finds the blocks. */
typedef struct {
    int32_t order; /* from 1; 0 if never reached */
    int32_t low;   /* the earliest order that its subtree has an edge to */
    int32_t block; /* of the edge to its parent */
    Square parent;
    Move next; /* the direction to try next */
} Node;

static Node *find_blocks(const Map *map, Square root)
{
    const size_t squares = (size_t)level_squares(map->level);
    Node *nodes = memory_new(squares, sizeof *nodes);
    Square *in_order = memory_new(squares, sizeof *in_order);
    int32_t count = 1;
    nodes[root] = (Node){.order = 1, .low = 1, .parent = NO_SQUARE};
    for (Square square = root; square != NO_SQUARE;) {
        Node *node = &nodes[square];
        if (node->next > MOVE_RIGHT) {
            square = node->parent;
            if (square != NO_SQUARE && node->low < nodes[square].low)
                nodes[square].low = node->low;
            continue;
        }
        const Square next = step(map, square, node->next++);
        if (next != NO_SQUARE && nodes[next].order == 0) {
            in_order[count++] = next;
            nodes[next] = (Node){.order = count, .low = count, .parent = square};
            square = next;
        } else if (next != NO_SQUARE && nodes[next].order < node->low) {
            node->low = nodes[next].order;
        }
    }
    for (int32_t i = 1; i < count; i++) {
        Node *node = &nodes[in_order[i]];
        const Node *parent = &nodes[node->parent];
        node->block = node->low >= parent->order ? node->order : parent->block;
    }
    free(in_order);
    return nodes;
}

/* An edge is in the block of its later end. */
static int32_t edge_block(const Node *nodes, Square a, Square b)
{
    return nodes[nodes[a].order > nodes[b].order ? a : b].block;
}

/* The crate on a square, just pushed in a direction: state number square * DIRECTIONS + that. */
typedef struct {
    int32_t pushes; /* 0 if never reached */
    int32_t detour; /* about how many steps went on getting round the crate */
    int32_t before; /* the state that it was pushed from, or NO_STATE */
} State;
enum { NO_STATE = -1 };

typedef struct {
    Map map;
    State *states;
    int32_t *queue;
    int32_t queued;
} Haul;

static void try_push(Haul *haul, Square crate, Move direction, State reached)
{
    if (!takes_crate(&haul->map, crate, direction))
        return;
    const int32_t number = step(&haul->map, crate, direction) * DIRECTIONS + (int32_t)direction;
    State *state = &haul->states[number];
    if (state->pushes == 0)
        haul->queue[haul->queued++] = number;
    else if (state->pushes < reached.pushes || state->detour <= reached.detour)
        return;
    *state = reached;
}

static void push_onward(Haul *haul, const Node *nodes, int32_t number)
{
    const State state = haul->states[number];
    const Square crate = number / DIRECTIONS;
    const Move back = move_opposite((Move)(number % DIRECTIONS));
    const int32_t block = edge_block(nodes, crate, level_neighbour(haul->map.level, crate, back));
    for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++) {
        const Square stand = step(&haul->map, crate, side);
        const int32_t detour = side == back ? 0 : side == move_opposite(back) ? 4 : 2;
        if (stand != NO_SQUARE && edge_block(nodes, crate, stand) == block)
            try_push(haul, crate, move_opposite(side),
                     (State){state.pushes + 1, state.detour + detour, number});
    }
}

static int32_t steps_to(const Map *map, Square square)
{
    int32_t steps = 0;
    for (Move last; (last = (Move)(map->arrival[square] - 1)) != MOVE_WAIT; steps++)
        square = level_neighbour(map->level, square, move_opposite(last));
    return steps;
}

static Haul haul_search(const Level *level, const Position *position, Square crate)
{
    const size_t count = (size_t)level_squares(level) * DIRECTIONS;
    Haul haul = {map_new(level, position), memory_new(count, sizeof(State)),
                 memory_new(count, sizeof(int32_t)), 0};
    flood(&haul.map, position->player, NO_SQUARE);
    haul.map.open[crate] = true;
    for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++) {
        const Square stand = step(&haul.map, crate, side);
        if (stand != NO_SQUARE && haul.map.arrival[stand])
            try_push(&haul, crate, move_opposite(side),
                     (State){1, steps_to(&haul.map, stand), NO_STATE});
    }
    Node *nodes = find_blocks(&haul.map, crate);
    for (int32_t head = 0; head < haul.queued; head++)
        push_onward(&haul, nodes, haul.queue[head]);
    free(nodes);
    return haul;
}

static void haul_free(Haul *haul)
{
    map_free(&haul->map);
    free(haul->states);
    free(haul->queue);
}

/* The best state with the crate on a square, or NO_STATE. */
static int32_t best_state(const Haul *haul, Square square)
{
    int32_t best = NO_STATE;
    for (int32_t number = square * DIRECTIONS; number < (square + 1) * DIRECTIONS; number++) {
        const State *state = &haul->states[number];
        if (state->pushes > 0 && (best == NO_STATE || state->pushes < haul->states[best].pushes ||
                                  (state->pushes == haul->states[best].pushes &&
                                   state->detour < haul->states[best].detour)))
            best = number;
    }
    return best;
}

bool route_send(const Level *level, const Position *position, Square crate, Square to, Text *moves)
{
    Haul haul = haul_search(level, position, crate);
    const int32_t last = to == crate ? NO_STATE : best_state(&haul, to);
    int32_t pushes = 0;
    for (int32_t number = last; number != NO_STATE; number = haul.states[number].before)
        haul.queue[pushes++] = number;
    for (Square player = position->player; pushes > 0;) {
        const int32_t number = haul.queue[--pushes];
        const Move direction = (Move)(number % DIRECTIONS);
        haul.map.open[crate] = false;
        walk(&haul.map, player, level_neighbour(level, crate, move_opposite(direction)), moves);
        text_add_char(moves, move_letter(direction, true));
        haul.map.open[crate] = true;
        player = crate;
        crate = number / DIRECTIONS;
    }
    haul_free(&haul);
    return last != NO_STATE;
}

void route_reach(const Level *level, const Position *position, Square crate, bool *reach)
{
    Haul haul = haul_search(level, position, crate);
    for (Square square = 0; square < level_squares(level); square++)
        reach[square] = square != crate && best_state(&haul, square) != NO_STATE;
    haul_free(&haul);
}
