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
#include "rules/walker.h"

/* The floor as a route sees it, with room for a walk's search. */
typedef struct {
    const Level *level;
    Handling handling;
    bool *open;
    Walker walker;
} RouteMap;

static RouteMap map_new(const Level *level, const Position *position, Handling handling)
{
    RouteMap map = {level, handling, memory_new((size_t)level_squares(level), sizeof(bool)),
                    walker_new(level)};
    /* Before the first pull, a walk may cross crates. */
    map.walker.open = handling == BY_PULLING && position->pushes == 0 ? NULL : map.open;
    for (Square square = 0; square < level_squares(level); square++)
        map.open[square] =
            level_has(level, square, TILE_FLOOR) && !position_has_crate(position, square);
    if (dungeon_stairs_open(position, level) && level->stairs != position->player)
        map.open[level->stairs] = false;
    return map;
}

static void map_free(RouteMap *map)
{
    free(map->open);
    walker_free(&map->walker);
}

/* The neighbour if it is open, else NO_SQUARE. */
static Square step(const RouteMap *map, Square square, Move direction)
{
    const Square next = level_neighbour(map->level, square, direction);
    return next != NO_SQUARE && map->open[next] ? next : NO_SQUARE;
}

bool route_walk(const Level *level, const Position *position, Handling handling, Square to,
                Text *moves)
{
    RouteMap map = map_new(level, position, handling);
    map.open[to] |= to == level->stairs;
    const bool found = walker_walk(&map.walker, position->player, to, moves);
    map_free(&map);
    return found;
}

void route_straight(const Level *level, const Position *position, Move direction, Text *moves)
{
    RouteMap map = map_new(level, position, BY_PUSHING);
    for (Square square = position->player; (square = step(&map, square, direction)) != NO_SQUARE;)
        text_add_char(moves, move_letter(direction, false));
    map_free(&map);
}

/* Where the player stands to move a crate in a direction: behind it for a push, and ahead of it for
 * a pull. Given such a side in place of a direction, it returns the direction. */
static Move player_side(const RouteMap *map, Move direction)
{
    return map->handling == BY_PULLING ? direction : move_opposite(direction);
}

/* Whether there is room for the crate to move, once the player is on its proper side. */
static bool can_move(const RouteMap *map, Square crate, Move direction)
{
    const Square to = step(map, crate, direction);
    return to != NO_SQUARE && !level_has(map->level, to, TILE_BARRED) &&
           (map->handling == BY_PUSHING || step(map, to, direction) != NO_SQUARE);
}

static void find_movable(const Level *level, const Position *position, Handling handling,
                         bool with_floor, bool *movable)
{
    RouteMap map = map_new(level, position, handling);
    walker_search(&map.walker, position->player, NO_SQUARE);
    memset(movable, 0, (size_t)level_squares(level) * sizeof *movable);
    for (int32_t i = 0; i < map.walker.count; i++) {
        movable[map.walker.reached[i]] |= with_floor && i > 0;
        for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++) {
            const Square crate = level_neighbour(level, map.walker.reached[i], move_opposite(side));
            if (position_has_crate(position, crate) &&
                can_move(&map, crate, player_side(&map, side)))
                movable[crate] = true;
        }
    }
    map_free(&map);
}

void route_movable(const Level *level, const Position *position, Handling handling, bool *movable)
{
    find_movable(level, position, handling, false, movable);
}

void route_surroundings(const Level *level, const Position *position, Handling handling,
                        bool *reach)
{
    find_movable(level, position, handling, true, reach);
}

/* A square in the depth-first search that finds the blocks. */
typedef struct {
    int32_t order; /* from 1; 0 if never reached */
    int32_t low;   /* the earliest order that its subtree has an edge to */
    int32_t block; /* of the edge to its parent */
    Square parent;
    Move next; /* the direction to try next */
} BlockNode;

static BlockNode *find_blocks(const RouteMap *map, Square root)
{
    const size_t squares = (size_t)level_squares(map->level);
    BlockNode *nodes = memory_new(squares, sizeof *nodes);
    Square *in_order = memory_new(squares, sizeof *in_order);
    int32_t count = 1;
    nodes[root] = (BlockNode){.order = 1, .low = 1, .parent = NO_SQUARE};
    for (Square square = root; square != NO_SQUARE;) {
        BlockNode *node = &nodes[square];
        if (node->next > MOVE_RIGHT) {
            square = node->parent;
            if (square != NO_SQUARE && node->low < nodes[square].low)
                nodes[square].low = node->low;
            continue;
        }
        const Square next = step(map, square, node->next++);
        if (next != NO_SQUARE && nodes[next].order == 0) {
            in_order[count++] = next;
            nodes[next] = (BlockNode){.order = count, .low = count, .parent = square};
            square = next;
        } else if (next != NO_SQUARE && nodes[next].order < node->low) {
            node->low = nodes[next].order;
        }
    }
    for (int32_t i = 1; i < count; i++) {
        BlockNode *node = &nodes[in_order[i]];
        const BlockNode *parent = &nodes[node->parent];
        node->block = node->low >= parent->order ? node->order : parent->block;
    }
    free(in_order);
    return nodes;
}

/* An edge is in the block of its later end. */
static int32_t edge_block(const BlockNode *nodes, Square a, Square b)
{
    return nodes[nodes[a].order > nodes[b].order ? a : b].block;
}

/* The crate on a square, just moved in a direction: state number square * DIRECTIONS + that. */
typedef struct {
    int32_t pushes; /* 0 if never reached */
    int32_t detour; /* about how many steps went on getting round the crate */
    int32_t before; /* the state that it was pushed from, or NO_STATE */
} CrateState;
enum { NO_STATE = -1 };

typedef struct {
    RouteMap map;
    CrateState *states;
    int32_t *queue;
    int32_t queued;
} CrateSearch;

static void try_push(CrateSearch *search, Square crate, Move direction, CrateState reached)
{
    if (!can_move(&search->map, crate, direction))
        return;
    const int32_t number = step(&search->map, crate, direction) * DIRECTIONS + (int32_t)direction;
    CrateState *state = &search->states[number];
    if (state->pushes == 0)
        search->queue[search->queued++] = number;
    else if (state->pushes < reached.pushes || state->detour <= reached.detour)
        return;
    *state = reached;
}

static void push_onward(CrateSearch *search, const BlockNode *nodes, int32_t number)
{
    const CrateState state = search->states[number];
    const Square crate = number / DIRECTIONS;
    const Move back = player_side(&search->map, (Move)(number % DIRECTIONS));
    const int32_t block = edge_block(nodes, crate, level_neighbour(search->map.level, crate, back));
    for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++) {
        const Square stand = step(&search->map, crate, side);
        const int32_t detour = side == back ? 0 : side == move_opposite(back) ? 4 : 2;
        if (stand != NO_SQUARE && edge_block(nodes, crate, stand) == block)
            try_push(search, crate, player_side(&search->map, side),
                     (CrateState){state.pushes + 1, state.detour + detour, number});
    }
}

static int32_t steps_to(const RouteMap *map, Square square)
{
    int32_t steps = 0;
    for (Move back; move_is_step(back = walker_way_back(&map->walker, square)); steps++)
        square = level_neighbour(map->level, square, back);
    return steps;
}

static CrateSearch search_crate(const Level *level, const Position *position, Handling handling,
                                Square crate)
{
    const size_t count = (size_t)level_squares(level) * DIRECTIONS;
    CrateSearch search = {map_new(level, position, handling), memory_new(count, sizeof(CrateState)),
                          memory_new(count, sizeof(int32_t)), 0};
    walker_search(&search.map.walker, position->player, NO_SQUARE);
    search.map.open[crate] = true;
    for (Move side = MOVE_UP; side <= MOVE_RIGHT; side++) {
        const Square stand = step(&search.map, crate, side);
        if (stand != NO_SQUARE && walker_reached(&search.map.walker, stand))
            try_push(&search, crate, player_side(&search.map, side),
                     (CrateState){1, steps_to(&search.map, stand), NO_STATE});
    }
    BlockNode *nodes = find_blocks(&search.map, crate);
    for (int32_t head = 0; head < search.queued; head++)
        push_onward(&search, nodes, search.queue[head]);
    free(nodes);
    return search;
}

static void free_search(CrateSearch *search)
{
    map_free(&search->map);
    free(search->states);
    free(search->queue);
}

/* The best state with the crate on a square, or NO_STATE. */
static int32_t best_state(const CrateSearch *search, Square square)
{
    int32_t best = NO_STATE;
    for (int32_t number = square * DIRECTIONS; number < (square + 1) * DIRECTIONS; number++) {
        const CrateState *state = &search->states[number];
        if (state->pushes > 0 && (best == NO_STATE || state->pushes < search->states[best].pushes ||
                                  (state->pushes == search->states[best].pushes &&
                                   state->detour < search->states[best].detour)))
            best = number;
    }
    return best;
}

bool route_send(const Level *level, const Position *position, Handling handling, Square crate,
                Square to, Text *moves)
{
    CrateSearch search = search_crate(level, position, handling, crate);
    const int32_t last = to == crate ? NO_STATE : best_state(&search, to);
    int32_t pushes = 0;
    for (int32_t number = last; number != NO_STATE; number = search.states[number].before)
        search.queue[pushes++] = number;
    for (Square player = position->player; pushes > 0;) {
        const int32_t number = search.queue[--pushes];
        const Move direction = (Move)(number % DIRECTIONS);
        search.map.open[crate] = false;
        const Square stand = level_neighbour(level, crate, player_side(&search.map, direction));
        walker_walk(&search.map.walker, player, stand, moves);
        text_add_char(moves, move_letter(direction, true));
        search.map.open[crate] = true;
        search.map.walker.open = search.map.open;
        player = level_neighbour(level, stand, direction);
        crate = number / DIRECTIONS;
    }
    free_search(&search);
    return last != NO_STATE;
}

void route_reach(const Level *level, const Position *position, Handling handling, Square crate,
                 bool *reach)
{
    CrateSearch search = search_crate(level, position, handling, crate);
    for (Square square = 0; square < level_squares(level); square++)
        reach[square] = square != crate && best_state(&search, square) != NO_STATE;
    free_search(&search);
}
