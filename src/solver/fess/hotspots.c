/* Which crates stand in each other's way. Crates on goals are left out. */
#include "solver/fess/hotspots.h"

enum { MAX_CELLS = 1200 };

void hotspots_init(Hotspots *hotspots, Pool *pool, const Course *course, PushDistances *distances)
{
    const Grid *grid = course->grid;
    const size_t cells = (size_t)grid->cells;
    *hotspots = (Hotspots){.course = course, .unseen = grid_new_bits(pool, grid)};
    if (cells > MAX_CELLS)
        return;
    hotspots->blocks = pool_new(pool, cells * (size_t)grid->words, sizeof(Word));
    hotspots->blocked = pool_new(pool, cells * (size_t)grid->words, sizeof(Word));
    hotspots->before = pool_new(pool, cells, sizeof(Word));
    hotspots->after = pool_new(pool, cells, sizeof(Word));
    bits_minus(hotspots->unseen, course->live, course->goals, grid->words);
    distances_set_floor(distances, course->floor);
    distances_reach_goals(distances, course->goals, hotspots->before);
}

bool hotspots_survey(Hotspots *hotspots, WorkCounter *counter, PushDistances *distances)
{
    const Course *course = hotspots->course;
    const int32_t words = course->grid->words;
    const Cell wall = bits_first(hotspots->unseen, words);
    if (wall == NO_CELL)
        return false;
    bits_remove(hotspots->unseen, wall);
    Bits cells;
    bits_copy(cells, course->floor, words);
    bits_remove(cells, wall);
    distances_set_floor(distances, cells);
    distances_reach_goals(distances, course->goals, hotspots->after);
    bits_minus(cells, course->live, course->goals, words);
    EACH_CELL (cell, cells, words) {
        if (cell != wall && hotspots->after[cell] != hotspots->before[cell]) {
            bits_add(hotspots->blocks + wall * words, cell);
            bits_add(hotspots->blocked + cell * words, wall);
        }
    }
    work_spend(counter, 5 * course->grid->cells);
    return true;
}
