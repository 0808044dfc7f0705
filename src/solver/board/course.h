/* A direction of search, and what one crate alone can do in it.
 *
 * Forward, crates are pushed to the targets. Backward, they are pulled from the targets to where
 * they stand in the position asked about. Both are "goals" here, and both kinds of move are
 * "steps", so that every search and nearly every deadlock rule serves either direction. */
#ifndef SOLVER_BOARD_COURSE_H
#define SOLVER_BOARD_COURSE_H

#include "solver/board/distances.h"
#include "solver/board/state.h"

typedef struct {
    const Grid *grid;
    Way way;
    Cell finish; /* where the player must be able to walk at the end, or NO_CELL */
    Word *goals;
    Word *floor;               /* without the crates that never move */
    Word *live;                /* where a crate can still reach a goal */
    Word *can[DIRECTIONS];     /* from where a lone crate can step and stay live */
    int32_t stand[DIRECTIONS]; /* from a crate to the other cell that its step needs free */
    Distance *nearest;         /* for each cell, the steps to the nearest goal */
    int32_t goal_count;
    Distance *distances; /* for each cell, the steps to each goal; NULL on very large boards */
} Course;

/* `fixed` holds crates on goals that are to count as walls, or is NULL. */
Course *course_new(Pool *pool, const Grid *grid, Way way, const Word *goals, const Word *fixed,
                   Cell finish);

/* The work that making the course took, roughly. */
static inline int32_t course_work(const Course *course)
{
    return course->distances ? 2 * course->goal_count * course->grid->cells : 0;
}

/* The side of a crate on which the player stands, both before and after its step. */
static inline Move course_side(const Course *course, Move direction)
{
    return course->way == FORWARD ? move_opposite(direction) : direction;
}

/* Where the player is when a crate has come to `cell` by a step in `direction`. */
static inline Cell course_player(const Course *course, Cell cell, Move direction)
{
    return cell + course->grid->step[course_side(course, direction)];
}

static inline const Distance *course_distances(const Course *course, Cell cell)
{
    return course->distances + (size_t)cell * (size_t)course->goal_count;
}

/* Every crate that the settled state has is on a goal, and the player can finish. */
bool course_done(const Course *course, const SearchState *state);

static inline int32_t course_count_off_goal(const Course *course, const Word *crates)
{
    return course->goal_count - bits_count_common(crates, course->goals, course->grid->words);
}

/* Word `i` of what course_steps() finds. */
static inline Word course_steps_word(const Course *course, const SearchState *state, Move direction,
                                     int32_t i)
{
    const int32_t words = course->grid->words;
    return state->crates[i] & course->can[direction][i] &
           bits_beside(state->reach, words, i, course->stand[direction]) &
           ~bits_beside(state->crates, words, i, course->grid->step[direction]);
}

/* Sets `crates` to those of a settled state that can take a step in `direction`. */
void course_steps(const Course *course, const SearchState *state, Move direction, Word *crates);

/* Sets `crates` to those of a settled state that can take any step. */
void course_ready(const Course *course, const SearchState *state, Word *crates);

/* Sets `after`, not yet settled, to what follows a step. */
static inline void course_step(const Course *course, SearchState *after, const SearchState *before,
                               Cell crate, Move direction)
{
    const Cell to = crate + course->grid->step[direction];
    state_move(after, before, course->grid, crate, to, course_player(course, to, direction));
}

#endif
