/* A direction of search, and what one crate alone can do in it.
 *
 * Dead squares come from here. They are sound because other crates can only be in the way: a crate
 * that cannot reach a goal when it is alone cannot do so with others on the board. */
#include "solver/board/course.h"

/* There is no table of distances if cells times goals is more than this. */
enum { MAX_DISTANCES = 1 << 19 };

static void find_steps(Course *course, const PushDistances *distances)
{
    const Grid *grid = course->grid;
    EACH_CELL (cell, course->floor, grid->words) {
        if (course->nearest[cell] == FAR)
            continue;
        bits_add(course->live, cell);
        EACH_DIRECTION (direction) {
            const Cell to = cell + grid->step[direction];
            if (bits_has(grid->standing, course->way == FORWARD ? to : cell) &&
                distances_reached(distances, to, course_side(course, direction)) &&
                bits_has(course->floor, cell + course->stand[direction]))
                bits_add(course->can[direction], cell);
        }
    }
}

static void find_distances(Pool *pool, Course *course, PushDistances *distances)
{
    const Grid *grid = course->grid;
    const size_t goals = (size_t)course->goal_count;
    course->distances = pool_new(pool, (size_t)grid->cells * goals, sizeof(Distance));
    Distance *column = course->distances;
    Bits one;
    bits_clear(one, grid->words);
    EACH_CELL (goal, course->goals, grid->words) {
        bits_add(one, goal);
        const Distance *steps = distances_measure(distances, one);
        bits_remove(one, goal);
        for (Cell cell = 0; cell < grid->cells; cell++)
            column[(size_t)cell * goals] = steps[cell];
        column++;
    }
}

Course *course_new(Pool *pool, const Grid *grid, Way way, const Word *goals, const Word *fixed,
                   Cell finish)
{
    Course *course = pool_new(pool, 1, sizeof *course);
    *course = (Course){.grid = grid, .way = way, .finish = finish};
    course->goals = grid_copy_bits(pool, grid, goals);
    course->goal_count = bits_count(goals, grid->words);
    course->floor = grid_copy_bits(pool, grid, grid->floor);
    if (fixed)
        bits_minus(course->floor, course->floor, fixed, grid->words);
    course->live = grid_new_bits(pool, grid);
    EACH_DIRECTION (direction) {
        course->can[direction] = grid_new_bits(pool, grid);
        course->stand[direction] = grid->step[direction] * (way == FORWARD ? -1 : 2);
    }

    PushDistances *distances = distances_new(pool, grid, way);
    distances_set_floor(distances, course->floor);
    if ((int64_t)grid->cells * course->goal_count <= MAX_DISTANCES)
        find_distances(pool, course, distances);
    course->nearest = distances_measure(distances, goals);
    find_steps(course, distances);
    return course;
}

bool course_done(const Course *course, const SearchState *state)
{
    return bits_within(state->crates, course->goals, course->grid->words) &&
           (course->finish == NO_CELL || bits_has(state->reach, course->finish));
}

void course_steps(const Course *course, const SearchState *state, Move direction, Word *crates)
{
    EACH_WORD (i, course->grid->words)
        crates[i] = course_steps_word(course, state, direction, i);
}

void course_ready(const Course *course, const SearchState *state, Word *crates)
{
    EACH_WORD (i, course->grid->words) {
        crates[i] = 0;
        EACH_DIRECTION (direction)
            crates[i] |= course_steps_word(course, state, direction, i);
    }
}
