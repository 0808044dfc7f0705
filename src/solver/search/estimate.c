/* How far from solved a position looks. */
#include "solver/search/estimate.h"

#include <stdlib.h>

#include "rules/random.h"
#include "solver/search/assignment.h"
#include "solver/search/novelty.h"

/* Bounds this near to each other share their record of novelty, if their regions are as many. */
enum { PLATEAU_HEIGHT = 3, PLATEAUS_A_BOUND = 17 };

/* Crates are near each other within this many columns and rows. */
enum { NEAR = 2 };

/* The weights that are never drawn at random: for a step of the bound, for turning to a crate far
 * from the last, and for moving one that is not beside shut floor while there is some. */
enum { BOUND_WEIGHT = 2, FAR_WEIGHT = 16, ASIDE_WEIGHT = 14 };

/* For each kind of novelty, how many times the staleness weight a position is marked down. */
static const int32_t staleness[NOVELTY_KINDS] = {
    [NOVEL_CELL] = 0, [NOVEL_PAIR] = 3, [NOVEL_SURROUNDINGS] = 4, [NOVEL_NOTHING] = 9};

typedef struct {
    int32_t off_goal, regions, stuck, staleness;
} Weights;

struct Estimator {
    WorkCounter *counter;
    const Course *course;
    Weights weights;
    Assignment *assignment;
    Novelty *novelty;

    /* Of the last parent. */
    Cell moved;
    Word *shut;  /* the open floor that the player cannot reach */
    Word *fence; /* that floor, and the cells beside it */
    int32_t regions, off_goal;
};

static Weights draw_weights(uint32_t seed)
{
    Weights weights = {.off_goal = 8, .regions = 9, .stuck = 1, .staleness = 6};
    if (seed == 0)
        return weights;
    Random random = {seed};
    weights.off_goal = 2 + random_pick(&random, 11);
    weights.regions = 9 + random_pick(&random, 14);
    weights.stuck = random_pick(&random, 5);
    weights.staleness = 3 + random_pick(&random, 11);
    return weights;
}

Estimator *estimator_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t seed)
{
    Estimator *estimator = pool_new(pool, 1, sizeof *estimator);
    *estimator = (Estimator){.counter = counter, .course = course, .weights = draw_weights(seed)};
    estimator->assignment = assignment_new(pool, counter, course);
    estimator->novelty = novelty_new(pool, course->grid);
    estimator->shut = grid_new_bits(pool, course->grid);
    estimator->fence = grid_new_bits(pool, course->grid);
    return estimator;
}

static void find_shut(const Grid *grid, const SearchState *state, Word *shut)
{
    EACH_WORD (i, grid->words)
        shut[i] = grid->floor[i] & ~state->crates[i] & ~state->reach[i];
}

/* Shut regions are small and seldom have holes, so this is near enough, and needs no flood. */
static int32_t count_regions(const Grid *grid, const Word *shut)
{
    const int32_t regions = grid_regions_less_holes(grid, shut);
    return regions > 0 ? regions : 0;
}

/* The crates off goals that have no step to take. */
static int32_t count_stuck(const Course *course, const SearchState *state)
{
    int32_t count = 0;
    EACH_WORD (i, course->grid->words) {
        Word stuck = state->crates[i] & ~course->goals[i];
        if (!stuck)
            continue;
        EACH_DIRECTION (direction)
            stuck &= ~course_steps_word(course, state, direction, i);
        count += word_count(stuck);
    }
    return count;
}

static int32_t weigh(const Weights *weights, int32_t bound, int32_t off_goal, int32_t regions)
{
    return BOUND_WEIGHT * bound + weights->off_goal * off_goal + weights->regions * regions;
}

int32_t estimate_parent(Estimator *estimator, const SearchState *state, Cell moved)
{
    const Course *course = estimator->course;
    const int32_t bound = assignment_solve(estimator->assignment, state->crates);
    if (bound == NO_ASSIGNMENT)
        return ESTIMATE_DEAD;
    estimator->moved = moved;
    find_shut(course->grid, state, estimator->shut);
    grid_widen(course->grid, estimator->fence, estimator->shut);
    estimator->regions = count_regions(course->grid, estimator->shut);
    estimator->off_goal = course_count_off_goal(course, state->crates);
    return weigh(&estimator->weights, bound, estimator->off_goal, estimator->regions);
}

static bool are_near(const Grid *grid, Cell a, Cell b)
{
    return abs(a % grid->stride - b % grid->stride) <= NEAR &&
           abs(a / grid->stride - b / grid->stride) <= NEAR;
}

/* Moves in different parts of the board can be made in any order. Keeping to one part, and to shut
 * floor until it is open, saves trying all of those orders. */
static int32_t weigh_straying(const Estimator *estimator, Cell crate)
{
    const bool far =
        estimator->moved != NO_CELL && !are_near(estimator->course->grid, crate, estimator->moved);
    const bool aside = estimator->regions > 0 && !bits_has(estimator->fence, crate);
    return FAR_WEIGHT * far + ASIDE_WEIGHT * aside;
}

int32_t estimate_child(Estimator *estimator, const SearchState *state, Cell from, Cell to)
{
    const Course *course = estimator->course;
    const Grid *grid = course->grid;
    const Weights *weights = &estimator->weights;
    work_spend(estimator->counter, 6 + course->goal_count / 3);
    Bits shut;
    find_shut(grid, state, shut);
    const int32_t regions = bits_equal(shut, estimator->shut, grid->words)
                                ? estimator->regions
                                : count_regions(grid, shut);
    const int32_t off_goal =
        estimator->off_goal + bits_has(course->goals, from) - bits_has(course->goals, to);
    const int32_t bound = assignment_after(estimator->assignment, from, to);
    const int32_t plateau = bound / PLATEAU_HEIGHT * PLATEAUS_A_BOUND + regions;
    const NoveltyKind novel =
        novelty_record(estimator->novelty, (uint32_t)plateau, state, from, to);
    const int32_t stuck = weights->stuck > 0 ? count_stuck(course, state) : 0;
    return weigh(weights, bound, off_goal, regions) + weights->stuck * stuck +
           weights->staleness * staleness[novel] + weigh_straying(estimator, from);
}
