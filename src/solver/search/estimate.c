/* How far from solved a position looks. */
#include "solver/search/estimate.h"

#include "rules/random.h"
#include "solver/search/assignment.h"
#include "solver/search/novelty.h"

enum { MAX_REGIONS = 15 };
enum { PLATEAU_HEIGHT = 4 }; /* bounds this near to each other share their record of novelty */
enum { USUAL_REGIONS = 5 };
enum { USUAL_STALENESS = 6 };

/* The assignment bound has a weight of 1. */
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
    Word *shut; /* the open floor that the player cannot reach */
    int32_t regions, off_goal;
};

static Weights draw_weights(uint32_t seed)
{
    Weights weights = {
        .off_goal = 2, .regions = USUAL_REGIONS, .stuck = 2, .staleness = USUAL_STALENESS};
    if (seed == 0)
        return weights;
    Random random = {seed};
    weights.off_goal = 1 + random_pick(&random, 4);
    weights.regions = 2 + random_pick(&random, 9);
    weights.stuck = 1 + random_pick(&random, 4);
    weights.staleness = 3 + random_pick(&random, 10);
    return weights;
}

Estimator *estimator_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t seed)
{
    Estimator *estimator = pool_new(pool, 1, sizeof *estimator);
    *estimator = (Estimator){.counter = counter, .course = course, .weights = draw_weights(seed)};
    estimator->assignment = assignment_new(pool, counter, course);
    estimator->novelty = novelty_new(pool, course->grid);
    estimator->shut = grid_new_bits(pool, course->grid);
    return estimator;
}

static void find_shut(const Grid *grid, const SearchState *state, Word *shut)
{
    EACH_WORD (i, grid->words)
        shut[i] = grid->floor[i] & ~state->crates[i] & ~state->reach[i];
}

static int32_t count_regions(const Grid *grid, const Word *cells)
{
    Bits left, region;
    bits_copy(left, cells, grid->words);
    int32_t regions = 0;
    for (Cell cell; regions < MAX_REGIONS && (cell = bits_first(left, grid->words)) != NO_CELL;
         regions++) {
        /* Many regions are a single cell. The lowest has no neighbour above or to its left. */
        bits_remove(left, cell);
        if (!bits_has(left, cell + 1) && !bits_has(left, cell + grid->stride))
            continue;
        flood(grid, region, cells, cell);
        bits_minus(left, left, region, grid->words);
    }
    return regions;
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

int32_t estimate_parent(Estimator *estimator, const SearchState *state)
{
    const Course *course = estimator->course;
    const int32_t bound = assignment_solve(estimator->assignment, state->crates);
    if (bound == NO_ASSIGNMENT)
        return ESTIMATE_DEAD;
    find_shut(course->grid, state, estimator->shut);
    estimator->regions = count_regions(course->grid, estimator->shut);
    estimator->off_goal = course_count_off_goal(course, state->crates);
    return bound + estimator->weights.off_goal * estimator->off_goal +
           estimator->weights.regions * estimator->regions;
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
    const int32_t plateau = bound / PLATEAU_HEIGHT * (MAX_REGIONS + 1) + regions;
    const int32_t staleness =
        novelty_staleness(estimator->novelty, (uint32_t)plateau, state->crates, from, to);
    return bound + weights->off_goal * off_goal + weights->regions * regions +
           weights->stuck * count_stuck(course, state) + weights->staleness * staleness;
}
