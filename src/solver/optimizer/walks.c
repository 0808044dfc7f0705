/* Shortens each walk of a solution by a breadth-first search of the whole board. */
#include "solver/optimizer/walks.h"

#include <stdlib.h>

#include "rules/walker.h"

/* Searching this many squares takes about as long as looking at one position. */
enum { SQUARES_PER_WORK = 32 };

static size_t straight_distance(const Level *level, Square a, Square b)
{
    return (size_t)abs(level_column(level, a) - level_column(level, b)) +
           (size_t)abs(level_row(level, a) - level_row(level, b));
}

/* Appends a shortest walk from the player to `goal`, which must be within reach. The search starts
 * at the goal, so that the walk can be read off in order. */
static void add_shortest_walk(Walker *walker, Square goal, Quota *quota, Steps *out)
{
    walker_search(walker, goal, walker->crates->player);
    for (Square square = walker->crates->player; square != goal;) {
        const Move direction = walker_way_back(walker, square);
        steps_add(out, direction, false);
        square = level_neighbour(walker->level, square, direction);
    }
    quota_spend(quota, (size_t)walker->count / SQUARES_PER_WORK);
}

/* Appends the walk that starts at index `first`, or a shorter one. Returns the index of its end. */
static size_t add_walk(Walker *walker, const Steps *solution, size_t first, Quota *quota,
                       Steps *out)
{
    const Position *position = walker->crates;
    size_t end = first;
    Square goal = position->player;
    while (end < solution->count && !step_pushes(solution->items[end]))
        goal = level_neighbour(walker->level, goal, step_direction(solution->items[end++]));
    if (end - first > straight_distance(walker->level, position->player, goal))
        add_shortest_walk(walker, goal, quota, out);
    else
        steps_append(out, solution, first, end);
    return end;
}

void walks_shorten(Steps *solution, const Position *start, const Level *level, Quota *quota)
{
    Position position;
    position_copy(&position, start, level);
    Walker walker = walker_new(level);
    walker.crates = &position;
    Steps out = {0};
    size_t done = 0;
    while (done < solution->count && quota_spend(quota, 1)) {
        const size_t push = add_walk(&walker, solution, done, quota, &out);
        const size_t end = push < solution->count ? push + 1 : push;
        steps_append(&out, solution, push, end);
        steps_play(solution, done, end, &position, level);
        done = end;
    }
    steps_append(&out, solution, done, solution->count);
    steps_take(solution, &out);
    walker_free(&walker);
}
