/* "Proved shortest" against exhaustive search, from random positions of random levels. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "rules/move.h"
#include "solver/optimizer.h"
#include "support/naive.h"

enum { LEVELS = 250, STARTS_PER_LEVEL = 2, WANDERING_STEPS = 80 };

/* The count that is minimized, times this, plus the other count. */
static const uint64_t major = 1000000;

typedef struct {
    int32_t proved, proved_but_for_ties, unproved, shortened;
} ProofCounts;

static uint64_t length_of(Metric metric, uint64_t moves, uint64_t pushes)
{
    return metric == METRIC_MOVES ? moves * major + pushes : pushes * major + moves;
}

/* The least length that solves each position, by relaxing every move until nothing changes. */
static uint64_t *true_lengths(const Naive *naive, Metric metric)
{
    uint64_t *lengths = memory_new((size_t)naive->count, sizeof *lengths);
    for (int32_t i = 0; i < naive->count; i++)
        lengths[i] = naive->positions[i].moves == 0 ? 0 : UINT64_MAX / 2;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = naive->count - 1; i >= 0; i--) {
            const NaivePosition *here = &naive->positions[i];
            for (Move move = MOVE_UP; move <= MOVE_RIGHT && here->moves != NAIVE_NEVER; move++) {
                const int32_t next = here->next[move];
                if (next < 0)
                    continue;
                const bool pushes = naive->positions[next].crates != here->crates;
                const uint64_t length = lengths[next] + length_of(metric, 1, pushes);
                changed |= length < lengths[i];
                lengths[i] = length < lengths[i] ? length : lengths[i];
            }
        }
    }
    return lengths;
}

/* Wanders among the solvable positions for a while, and then heads for a win. */
static char *wandering_solution(const Naive *naive, int32_t index, Random *random)
{
    Text letters = {0};
    for (int32_t tries = 0; naive->positions[index].moves > 0; tries++) {
        const Move move = (Move)random_pick(random, DIRECTIONS);
        const int32_t next = naive->positions[index].next[move];
        const int32_t limit = tries < WANDERING_STEPS ? NAIVE_NEVER : naive->positions[index].moves;
        if (next >= 0 && naive->positions[next].moves < limit) {
            text_add_char(&letters, move_letter(move, false));
            index = next;
        }
    }
    return text_release(&letters);
}

static void assert_solves(const Level *level, const Position *start, const Optimized *result)
{
    Position position;
    position_copy(&position, start, level);
    assert_non_null(result->solution);
    assert_int_equal(move_replay(&position, level, result->solution), strlen(result->solution));
    assert_true(position_solved(&position, level));
    assert_int_equal(position.moves - start->moves, result->moves);
    assert_int_equal(position.pushes - start->pushes, result->pushes);
}

/* With `work` of 0 there is no limit, and the result must be proved. */
static void try_start(const Naive *naive, int32_t index, const char *given, Metric metric,
                      uint64_t truth, uint64_t work, ProofCounts *counts)
{
    Position start;
    naive_position(naive, index, &start);
    Optimized result =
        optimizer_run(naive->level, &start, given, metric, &(OptimizerBudget){.positions = work});
    assert_solves(naive->level, &start, &result);
    const uint64_t length = length_of(metric, result.moves, result.pushes);
    const uint64_t before = length_of(metric, result.from_moves, result.from_pushes);
    assert_int_equal(result.from_moves, strlen(given));
    assert_true(truth <= length && length <= before);
    if (result.optimal)
        assert_int_equal(length / major, truth / major);
    if (result.tie_break_optimal) {
        assert_true(result.optimal);
        assert_int_equal(length, truth);
    }
    assert_true(result.tie_break_optimal || work > 0);
    assert_int_equal(result.limit, result.tie_break_optimal ? LIMIT_NONE : LIMIT_POSITIONS);
    counts->proved += result.tie_break_optimal;
    counts->proved_but_for_ties += result.optimal && !result.tie_break_optimal;
    counts->unproved += !result.optimal;
    counts->shortened += length < before;
    optimized_free(&result);
}

/* The first solvable position from an index on, wrapping round, or -1. */
static int32_t solvable_position(const Naive *naive, int32_t from)
{
    for (int32_t i = 0; i < naive->count; i++)
        if (naive->positions[(from + i) % naive->count].moves != NAIVE_NEVER)
            return (from + i) % naive->count;
    return -1;
}

static void try_level(const Level *level, Metric metric, Random *random, ProofCounts *counts)
{
    Naive naive = naive_explore(level);
    uint64_t *truth = true_lengths(&naive, metric);
    for (int32_t i = 0; i < STARTS_PER_LEVEL; i++) {
        const int32_t index = solvable_position(&naive, i ? random_pick(random, naive.count) : 0);
        if (index < 0)
            break;
        char *given = wandering_solution(&naive, index, random);
        try_start(&naive, index, given, metric, truth[index], 0, counts);
        for (uint64_t work = 20; work < 1000; work *= 3)
            try_start(&naive, index, given, metric, truth[index], work, counts);
        free(given);
    }
    free(truth);
    naive_free(&naive);
}

static ProofCounts try_levels(Metric metric, uint32_t seed)
{
    Random random = {seed};
    ProofCounts counts = {0};
    for (int32_t i = 0; i < LEVELS; i++) {
        Level *level = naive_level(&random);
        if (i % 4 == 0) /* perhaps a target to spare */
            level->tiles[random_pick(&random, level_squares(level))] |= TILE_TARGET;
        level_survey(level);
        try_level(level, metric, &random, &counts);
        level_free(level);
    }
    assert_true(counts.proved > LEVELS && counts.shortened > LEVELS &&
                counts.unproved > LEVELS / 4);
    return counts;
}

TEST(fewest_moves_then_pushes)
{
    try_levels(METRIC_MOVES, 1);
}

TEST(fewest_pushes_then_moves)
{
    assert_true(try_levels(METRIC_PUSHES, 2).proved_but_for_ties > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fewest_moves_then_pushes),
        cmocka_unit_test(fewest_pushes_then_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
