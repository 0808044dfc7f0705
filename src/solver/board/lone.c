/* One crate alone on the board. Everything here searches from the goals, undoing steps. */
#include "solver/board/lone.h"

#include <string.h>

/* A crate and the side that the player is on: cell * DIRECTIONS + side. */
typedef int32_t Stance;

struct Lone {
    const Grid *grid;
    Way way;
    Word *floor;
    Clump *clumps;
    Ring *rings;
    Sides *seen;
    Distance *steps;
    Stance *queue;
    Word *goals_from; /* for each stance */
};

Lone *lone_new(Pool *pool, const Grid *grid, Way way)
{
    const size_t cells = (size_t)grid->cells;
    Lone *lone = pool_new(pool, 1, sizeof *lone);
    *lone = (Lone){.grid = grid, .way = way};
    lone->floor = grid_new_bits(pool, grid);
    lone->clumps = pool_new(pool, cells, sizeof *lone->clumps);
    lone->rings = pool_new(pool, cells, sizeof *lone->rings);
    lone->seen = pool_new(pool, cells, sizeof *lone->seen);
    lone->steps = pool_new(pool, cells, sizeof *lone->steps);
    lone->queue = pool_new(pool, cells * DIRECTIONS, sizeof *lone->queue);
    lone->goals_from = pool_new(pool, cells * DIRECTIONS, sizeof *lone->goals_from);
    return lone;
}

void lone_set_floor(Lone *lone, const Word *floor)
{
    const Grid *grid = lone->grid;
    bits_copy(lone->floor, floor, grid->words);
    const Clump last = ring_name_walls(grid, floor, lone->clumps, lone->queue);
    EACH_CELL (cell, floor, grid->words)
        lone->rings[cell] = ring_read(grid, lone->clumps, NULL, last, cell);
}

/* The cell from which a crate came to `cell`, leaving the player on `side`; or NO_CELL. */
static Cell came_from(const Lone *lone, Cell cell, Move side)
{
    const int32_t step = lone->grid->step[side];
    const Cell from = lone->way == FORWARD ? cell + step : cell - step;
    const Cell other = lone->way == FORWARD ? from + step : cell + step;
    const Cell pushed_to = lone->way == FORWARD ? cell : from;
    return bits_has(lone->floor, from) && bits_has(lone->floor, other) &&
                   bits_has(lone->grid->standing, pushed_to)
               ? from
               : NO_CELL;
}

/* Queues those of a cell's sides that are new. Returns the queue's new length. */
static int32_t enqueue(Lone *lone, int32_t length, Cell cell, Sides sides)
{
    for (uint32_t fresh = sides & ~(uint32_t)lone->seen[cell]; fresh; fresh &= fresh - 1)
        lone->queue[length++] = cell * DIRECTIONS + word_first(fresh);
    lone->seen[cell] |= sides;
    return length;
}

static Sides open_sides(const Lone *lone, Cell cell)
{
    Sides sides = 0;
    EACH_DIRECTION (side)
        sides |= (Sides)(bits_has(lone->floor, cell + lone->grid->step[side]) << side);
    return sides;
}

Distance *lone_measure(Lone *lone, const Word *goals)
{
    const Grid *grid = lone->grid;
    memset(lone->seen, 0, (size_t)grid->cells * sizeof *lone->seen);
    memset(lone->steps, 0xFF, (size_t)grid->cells * sizeof *lone->steps);
    int32_t length = 0;
    EACH_CELL (goal, goals, grid->words) {
        lone->steps[goal] = 0;
        if (bits_has(lone->floor, goal))
            length = enqueue(lone, length, goal, open_sides(lone, goal));
    }
    Distance depth = 0;
    for (int32_t next = 0, layer_end = 0; next < length; next++) {
        if (next == layer_end) {
            layer_end = length;
            depth = depth < FAR - 1 ? depth + 1 : depth;
        }
        const Move side = (Move)(lone->queue[next] % DIRECTIONS);
        const Cell from = came_from(lone, lone->queue[next] / DIRECTIONS, side);
        if (from == NO_CELL)
            continue;
        if (lone->steps[from] == FAR)
            lone->steps[from] = depth;
        length = enqueue(lone, length, from, lone->rings[from].joined[side]);
    }
    return lone->steps;
}

bool lone_reached(const Lone *lone, Cell cell, Move side)
{
    return (lone->seen[cell] >> side & 1) != 0;
}

/* Adds to the goals of a cell's stances. Those that gain any are marked in `seen`, and the cell in
 * `waiting`, until they have passed them on. */
static void offer(Lone *lone, Word *waiting, Cell cell, Sides sides, Word goals)
{
    for (uint32_t left = sides; left; left &= left - 1) {
        const int32_t side = word_first(left);
        Word *known = &lone->goals_from[cell * DIRECTIONS + side];
        if (!(goals & ~*known))
            continue;
        *known |= goals;
        lone->seen[cell] |= (Sides)(1 << side);
        bits_add(waiting, cell);
    }
}

static void pass_on(Lone *lone, Word *waiting, Cell cell, Word *masks)
{
    const Sides sides = lone->seen[cell];
    lone->seen[cell] = 0;
    bits_remove(waiting, cell);
    for (uint32_t left = sides; left; left &= left - 1) {
        const Move side = (Move)word_first(left);
        const Cell from = came_from(lone, cell, side);
        if (from == NO_CELL)
            continue;
        const Word goals = lone->goals_from[cell * DIRECTIONS + (int32_t)side];
        masks[from] |= goals;
        offer(lone, waiting, from, lone->rings[from].joined[side], goals);
    }
}

/* Sweeps down the board and up again, so that the goals travel together. From a queue, each would
 * cross the board in a wave of its own. */
void lone_reach_goals(Lone *lone, const Word *goals, Word *masks)
{
    const Grid *grid = lone->grid;
    const size_t cells = (size_t)grid->cells;
    memset(lone->seen, 0, cells * sizeof *lone->seen);
    memset(lone->goals_from, 0, cells * DIRECTIONS * sizeof *lone->goals_from);
    memset(masks, 0, cells * sizeof *masks);
    Bits waiting;
    bits_clear(waiting, grid->words);
    int32_t number = 0;
    EACH_CELL (goal, goals, grid->words) {
        if (bits_has(lone->floor, goal)) {
            masks[goal] = (Word)1 << number++ % 64;
            offer(lone, waiting, goal, open_sides(lone, goal), masks[goal]);
        }
    }
    for (bool down = true; bits_first(waiting, grid->words) != NO_CELL; down = !down) {
        EACH_WORD (turn, grid->words) {
            const int32_t i = down ? turn : grid->words - 1 - turn;
            while (waiting[i])
                pass_on(lone, waiting, i * 64 + word_first(waiting[i]), masks);
        }
    }
}
