/* Shortens each walk of a solution by a breadth-first search of the whole board. */
#include "solver/optimizer/walks.h"

#include <stdlib.h>

#include "base/memory.h"

/* Searching this many squares takes about as long as looking at one position. */
enum { SQUARES_PER_WORK = 32 };

typedef struct {
    const Level *level;
    Quota *quota;
    Square *queue;
    uint8_t *onward; /* for each square: 0 if not reached, else 1 + the direction to the goal */
} WalkFinder;

static size_t straight_distance(const Level *level, Square a, Square b)
{
    return (size_t)abs(level_column(level, a) - level_column(level, b)) +
           (size_t)abs(level_row(level, a) - level_row(level, b));
}

/* Appends a shortest walk from the player to `goal`, which must be within reach. The search starts
 * at the goal, so that the walk can be read off in order. */
static void add_shortest_walk(WalkFinder *finder, const Position *position, Square goal, Steps *out)
{
    const Level *level = finder->level;
    size_t count = 0;
    finder->queue[count++] = goal;
    finder->onward[goal] = 1;
    for (size_t head = 0; head < count && !finder->onward[position->player]; head++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = level_neighbour(level, finder->queue[head], direction);
            if (level_has(level, next, TILE_FLOOR) && !finder->onward[next] &&
                !position_has_crate(position, next)) {
                finder->onward[next] = (uint8_t)(1 + move_opposite(direction));
                finder->queue[count++] = next;
            }
        }
    }
    for (Square square = position->player; square != goal;) {
        const Move direction = (Move)(finder->onward[square] - 1);
        steps_add(out, direction, false);
        square = level_neighbour(level, square, direction);
    }
    for (size_t i = 0; i < count; i++)
        finder->onward[finder->queue[i]] = 0;
    quota_spend(finder->quota, count / SQUARES_PER_WORK);
}

/* Appends the walk that starts at index `first`, or a shorter one. Returns the index of its end. */
static size_t add_walk(WalkFinder *finder, const Position *position, const Steps *solution,
                       size_t first, Steps *out)
{
    size_t end = first;
    Square goal = position->player;
    while (end < solution->count && !step_pushes(solution->items[end]))
        goal = level_neighbour(finder->level, goal, step_direction(solution->items[end++]));
    if (end - first > straight_distance(finder->level, position->player, goal))
        add_shortest_walk(finder, position, goal, out);
    else
        steps_append(out, solution, first, end);
    return end;
}

void walks_shorten(Steps *solution, const Position *start, const Level *level, Quota *quota)
{
    const size_t squares = (size_t)level_squares(level);
    WalkFinder finder = {level, quota, memory_new(squares, sizeof(Square)), memory_new(squares, 1)};
    Position position;
    position_copy(&position, start, level);
    Steps out = {0};
    size_t done = 0;
    while (done < solution->count && quota_spend(quota, 1)) {
        const size_t push = add_walk(&finder, &position, solution, done, &out);
        const size_t end = push < solution->count ? push + 1 : push;
        steps_append(&out, solution, push, end);
        steps_play(solution, done, end, &position, level);
        done = end;
    }
    steps_append(&out, solution, done, solution->count);
    steps_take(solution, &out);
    free(finder.queue);
    free(finder.onward);
}
