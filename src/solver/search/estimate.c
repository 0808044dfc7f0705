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

enum { FORGIVING_PERCENT = 33 }; /* of seeds */

typedef struct {
    int32_t off_goal, regions, stuck, staleness;
    bool forgiving;  /* see find_shut() */
    bool shut_floor; /* each cell of it counts 1 */
} Weights;

struct Estimator {
    WorkCounter *counter;
    const Course *course;
    Weights weights;
    Assignment *assignment; /* heading for the goals, it gives the bound */
    int32_t *nearness;      /* heading away, what a crate on each cell adds to that instead */
    Novelty *novelty;

    /* Of the last parent. */
    Cell moved;
    Word *shut;  /* the open floor that the player cannot reach */
    Word *fence; /* that floor, and the cells beside it */
    int32_t bound, regions, off_goal;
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
    weights.forgiving = random_pick(&random, 100) < FORGIVING_PERCENT;
    return weights;
}

static Estimator *new_common(Pool *pool, WorkCounter *counter, const Course *course, uint32_t seed)
{
    Estimator *estimator = pool_new(pool, 1, sizeof *estimator);
    *estimator = (Estimator){.counter = counter, .course = course, .weights = draw_weights(seed)};
    estimator->novelty = novelty_new(pool, course->grid);
    estimator->shut = grid_new_bits(pool, course->grid);
    estimator->fence = grid_new_bits(pool, course->grid);
    return estimator;
}

Estimator *estimator_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t seed)
{
    Estimator *estimator = new_common(pool, counter, course, seed);
    estimator->assignment = assignment_new(pool, counter, course);
    return estimator;
}

/* No one idea of "open" suits all levels, so each seed draws its own: how many steps away a crate
 * is wanted, how much more the first of them counts, and whether shut floor counts by its size. */
Estimator *estimator_new_away(Pool *pool, WorkCounter *counter, const Course *course,
                              const Course *left, uint32_t seed)
{
    Estimator *estimator = new_common(pool, counter, course, seed);
    Random random = {~seed};
    const int32_t far = random_pick(&random, 4), first = random_pick(&random, 4);
    Weights *weights = &estimator->weights;
    weights->off_goal = 0;
    weights->forgiving = false;
    weights->regions = weights->regions * (1 + random_pick(&random, 4)) / 4;
    weights->shut_floor = random_pick(&random, 3) == 0 || far + first == 0;
    estimator->nearness = pool_new(pool, (size_t)course->grid->cells, sizeof(int32_t));
    EACH_CELL (cell, course->grid->floor, course->grid->words) {
        const int32_t steps = left->nearest[cell];
        estimator->nearness[cell] = (steps < far ? far - steps : 0) + (steps == 0 ? first : 0);
    }
    return estimator;
}

/* The open floor that the player cannot reach. A forgiving estimate leaves out the regions that are
 * finished: those with no empty goal in or beside them, and no crate beside them off the goals. */
static void find_shut(const Estimator *estimator, const SearchState *state, Word *shut)
{
    const Course *course = estimator->course;
    const Grid *grid = course->grid;
    EACH_WORD (i, grid->words)
        shut[i] = grid->floor[i] & ~state->crates[i] & ~state->reach[i];
    if (!estimator->weights.forgiving)
        return;
    Bits amiss, near, unfinished;
    EACH_WORD (i, grid->words)
        amiss[i] = state->crates[i] ^ course->goals[i];
    grid_widen(grid, near, amiss);
    bits_clear(unfinished, grid->words);
    EACH_WORD (i, grid->words)
        for (Word left; (left = near[i] & shut[i] & ~unfinished[i]) != 0;) {
            flood_more(grid, unfinished, shut, i * 64 + word_first(left));
            work_spend(estimator->counter, 1);
        }
    bits_copy(shut, unfinished, grid->words);
    work_spend(estimator->counter, grid->words);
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

static int32_t weigh(const Estimator *estimator, int32_t bound, int32_t off_goal, int32_t regions,
                     const Word *shut)
{
    const Weights *weights = &estimator->weights;
    return BOUND_WEIGHT * bound + weights->off_goal * off_goal + weights->regions * regions +
           (weights->shut_floor ? bits_count(shut, estimator->course->grid->words) : 0);
}

static int32_t measure_bound(const Estimator *estimator, const Word *crates)
{
    if (estimator->assignment)
        return assignment_solve(estimator->assignment, crates);
    int32_t bound = 0;
    EACH_CELL (crate, crates, estimator->course->grid->words)
        bound += estimator->nearness[crate];
    return bound;
}

int32_t estimate_parent(Estimator *estimator, const SearchState *state, Cell moved)
{
    const Course *course = estimator->course;
    const int32_t bound = estimator->bound = measure_bound(estimator, state->crates);
    if (bound == NO_ASSIGNMENT)
        return ESTIMATE_DEAD;
    estimator->moved = moved;
    find_shut(estimator, state, estimator->shut);
    grid_widen(course->grid, estimator->fence, estimator->shut);
    estimator->regions = count_regions(course->grid, estimator->shut);
    estimator->off_goal = course_count_off_goal(course, state->crates);
    return weigh(estimator, bound, estimator->off_goal, estimator->regions, estimator->shut);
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
    work_spend(estimator->counter,
               6 + (estimator->assignment ? course->goal_count / 3 : grid->words));
    Bits shut;
    find_shut(estimator, state, shut);
    const int32_t regions = bits_equal(shut, estimator->shut, grid->words)
                                ? estimator->regions
                                : count_regions(grid, shut);
    const int32_t off_goal =
        estimator->off_goal + bits_has(course->goals, from) - bits_has(course->goals, to);
    const int32_t bound = estimator->assignment ? assignment_after(estimator->assignment, from, to)
                                                : estimator->bound - estimator->nearness[from] +
                                                      estimator->nearness[to];
    const int32_t plateau = bound / PLATEAU_HEIGHT * PLATEAUS_A_BOUND + regions;
    const NoveltyKind novel =
        novelty_record(estimator->novelty, (uint32_t)plateau, state, from, to);
    const int32_t stuck = weights->stuck > 0 ? count_stuck(course, state) : 0;
    return weigh(estimator, bound, off_goal, regions, shut) + weights->stuck * stuck +
           weights->staleness * staleness[novel] + weigh_straying(estimator, from);
}
