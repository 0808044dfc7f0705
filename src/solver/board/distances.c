/* One crate alone on the board. Everything here searches from the goals, undoing steps. */
#include "solver/board/distances.h"

#include <string.h>

/* A crate and the side that the player is on: cell * DIRECTIONS + side. */
typedef int32_t Stance;

struct PushDistances {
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

PushDistances *distances_new(Pool *pool, const Grid *grid, Way way)
{
    const size_t cells = (size_t)grid->cells;
    PushDistances *distances = pool_new(pool, 1, sizeof *distances);
    *distances = (PushDistances){.grid = grid, .way = way};
    distances->floor = grid_new_bits(pool, grid);
    distances->clumps = pool_new(pool, cells, sizeof *distances->clumps);
    distances->rings = pool_new(pool, cells, sizeof *distances->rings);
    distances->seen = pool_new(pool, cells, sizeof *distances->seen);
    distances->steps = pool_new(pool, cells, sizeof *distances->steps);
    distances->queue = pool_new(pool, cells * DIRECTIONS, sizeof *distances->queue);
    distances->goals_from = pool_new(pool, cells * DIRECTIONS, sizeof *distances->goals_from);
    return distances;
}

void distances_set_floor(PushDistances *distances, const Word *floor)
{
    const Grid *grid = distances->grid;
    bits_copy(distances->floor, floor, grid->words);
    const Clump last = ring_name_walls(grid, floor, distances->clumps, distances->queue);
    EACH_CELL (cell, floor, grid->words)
        distances->rings[cell] = ring_read(grid, distances->clumps, NULL, last, cell);
}

/* The cell from which a crate came to `cell`, leaving the player on `side`; or NO_CELL. */
static Cell came_from(const PushDistances *distances, Cell cell, Move side)
{
    const int32_t step = distances->grid->step[side];
    const Cell from = distances->way == FORWARD ? cell + step : cell - step;
    const Cell other = distances->way == FORWARD ? from + step : cell + step;
    const Cell pushed_to = distances->way == FORWARD ? cell : from;
    return bits_has(distances->floor, from) && bits_has(distances->floor, other) &&
                   bits_has(distances->grid->standing, pushed_to)
               ? from
               : NO_CELL;
}

/* Queues those of a cell's sides that are new. Returns the queue's new length. */
static int32_t enqueue(PushDistances *distances, int32_t length, Cell cell, Sides sides)
{
    for (uint32_t fresh = sides & ~(uint32_t)distances->seen[cell]; fresh; fresh &= fresh - 1)
        distances->queue[length++] = cell * DIRECTIONS + word_first(fresh);
    distances->seen[cell] |= sides;
    return length;
}

static Sides open_sides(const PushDistances *distances, Cell cell)
{
    Sides sides = 0;
    EACH_DIRECTION (side)
        sides |= (Sides)(bits_has(distances->floor, cell + distances->grid->step[side]) << side);
    return sides;
}

Distance *distances_measure(PushDistances *distances, const Word *goals)
{
    const Grid *grid = distances->grid;
    memset(distances->seen, 0, (size_t)grid->cells * sizeof *distances->seen);
    memset(distances->steps, 0xFF, (size_t)grid->cells * sizeof *distances->steps);
    int32_t length = 0;
    EACH_CELL (goal, goals, grid->words) {
        distances->steps[goal] = 0;
        if (bits_has(distances->floor, goal))
            length = enqueue(distances, length, goal, open_sides(distances, goal));
    }
    Distance depth = 0;
    for (int32_t next = 0, layer_end = 0; next < length; next++) {
        if (next == layer_end) {
            layer_end = length;
            depth = depth < FAR - 1 ? depth + 1 : depth;
        }
        const Move side = (Move)(distances->queue[next] % DIRECTIONS);
        const Cell from = came_from(distances, distances->queue[next] / DIRECTIONS, side);
        if (from == NO_CELL)
            continue;
        if (distances->steps[from] == FAR)
            distances->steps[from] = depth;
        length = enqueue(distances, length, from, distances->rings[from].joined[side]);
    }
    return distances->steps;
}

bool distances_reached(const PushDistances *distances, Cell cell, Move side)
{
    return (distances->seen[cell] >> side & 1) != 0;
}

/* Adds to the goals of a cell's stances. Those that gain any are marked in `seen`, and the cell in
 * `waiting`, until they have passed them on. */
static void offer(PushDistances *distances, Word *waiting, Cell cell, Sides sides, Word goals)
{
    for (uint32_t left = sides; left; left &= left - 1) {
        const int32_t side = word_first(left);
        Word *known = &distances->goals_from[cell * DIRECTIONS + side];
        if (!(goals & ~*known))
            continue;
        *known |= goals;
        distances->seen[cell] |= (Sides)(1 << side);
        bits_add(waiting, cell);
    }
}

static void pass_on(PushDistances *distances, Word *waiting, Cell cell, Word *masks)
{
    const Sides sides = distances->seen[cell];
    distances->seen[cell] = 0;
    bits_remove(waiting, cell);
    for (uint32_t left = sides; left; left &= left - 1) {
        const Move side = (Move)word_first(left);
        const Cell from = came_from(distances, cell, side);
        if (from == NO_CELL)
            continue;
        const Word goals = distances->goals_from[cell * DIRECTIONS + (int32_t)side];
        masks[from] |= goals;
        offer(distances, waiting, from, distances->rings[from].joined[side], goals);
    }
}

/* Sweeps down the board and up again, so that the goals travel together. From a queue, each would
 * cross the board in a wave of its own. */
void distances_reach_goals(PushDistances *distances, const Word *goals, Word *masks)
{
    const Grid *grid = distances->grid;
    const size_t cells = (size_t)grid->cells;
    memset(distances->seen, 0, cells * sizeof *distances->seen);
    memset(distances->goals_from, 0, cells * DIRECTIONS * sizeof *distances->goals_from);
    memset(masks, 0, cells * sizeof *masks);
    Bits waiting;
    bits_clear(waiting, grid->words);
    int32_t number = 0;
    EACH_CELL (goal, goals, grid->words) {
        if (bits_has(distances->floor, goal)) {
            masks[goal] = (Word)1 << number++ % 64;
            offer(distances, waiting, goal, open_sides(distances, goal), masks[goal]);
        }
    }
    for (bool down = true; bits_first(waiting, grid->words) != NO_CELL; down = !down) {
        EACH_WORD (turn, grid->words) {
            const int32_t i = down ? turn : grid->words - 1 - turn;
            while (waiting[i])
                pass_on(distances, waiting, i * 64 + word_first(waiting[i]), masks);
        }
    }
}
