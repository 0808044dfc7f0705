/* The optimizer's methods, each alone. Together they would cover up for one another's faults. */
#include "support/testing.h"

#include <stdlib.h>

#include "solver/optimizer/loops.h"
#include "solver/optimizer/support/prices.h"
#include "solver/optimizer/vicinity/vicinity.h"
#include "solver/optimizer/walks.h"
#include "support/scramble.h"

typedef void StepsMethod(Steps *solution, const Position *start, const Level *level, Quota *quota);

static Quota quota_of(uint64_t work, size_t bytes)
{
    return (Quota){.deadline = 1e99, .work_limit = work, .bytes_left = bytes};
}

static void assert_method(StepsMethod *method, const char *rows, const char *given,
                          const char *expected)
{
    Level *level = testing_level(rows);
    Position start;
    position_start(&start, level);
    Steps steps = {0};
    assert_true(steps_read(&steps, given, &start, level));
    Quota quota = quota_of(UINT64_MAX, SIZE_MAX);
    method(&steps, &start, level, &quota);
    char *letters = steps_letters(&steps);
    assert_string_equal(letters, expected);
    free(letters);
    steps_free(&steps);
    level_free(level);
}

TEST(walks_go_round_crates_by_the_shortest_way)
{
    assert_method(walks_shorten, "#######|#     #|#     #|#.@$  #|#######", "uurrrddlLL", "urrdLL");
}

TEST(pushing_a_crate_there_and_back_is_cut_out)
{
    assert_method(loops_remove, "########|#      #|#@$   .#|########", "RRurrdLLulldRRRR", "RRRR");
}

enum { MOST_GOALS = 6 };

static int32_t cheapest_assignment(const int32_t *costs, size_t crates, size_t goals,
                                   uint32_t taken)
{
    int32_t least = crates == 0 ? 0 : PRICES_NEVER;
    for (size_t goal = 0; goal < goals && crates > 0; goal++) {
        if (taken >> goal & 1)
            continue;
        const int32_t cost =
            costs[goal] + cheapest_assignment(costs + goals, crates - 1, goals, taken | 1U << goal);
        least = cost < least ? cost : least;
    }
    return least;
}

static int32_t priced_bound(const int32_t *costs, size_t crates, size_t goals)
{
    int32_t prices[MOST_GOALS], bound = 0;
    prices_find(costs, crates, goals, prices);
    for (size_t goal = 0; goal < goals; goal++) {
        assert_true(prices[goal] >= 0);
        bound -= prices[goal];
    }
    for (size_t crate = 0; crate < crates; crate++) {
        int32_t least = PRICES_NEVER;
        for (size_t goal = 0; goal < goals; goal++)
            if (costs[crate * goals + goal] + prices[goal] < least)
                least = costs[crate * goals + goal] + prices[goal];
        bound += least;
    }
    return bound;
}

TEST(prices_give_the_cost_of_the_cheapest_assignment)
{
    Random random = {1};
    for (int32_t trial = 0; trial < 1000; trial++) {
        const size_t goals = 1 + (size_t)random_pick(&random, MOST_GOALS);
        const size_t crates = 1 + (size_t)random_pick(&random, (int32_t)goals);
        int32_t costs[MOST_GOALS * MOST_GOALS] = {0};
        for (size_t i = 0; i < crates * goals; i++) {
            const bool may_be_closed = i / goals != i % goals;
            costs[i] = may_be_closed && random_pick(&random, 3) == 0 ? PRICES_NEVER
                                                                     : random_pick(&random, 20);
        }
        assert_int_equal(priced_bound(costs, crates, goals),
                         cheapest_assignment(costs, crates, goals, 0));
    }
}

/* Searches one slice from the middle of a scramble's solution, and plays the result in its place.
 * Returns the moves saved. */
static size_t search_slice(Random *random, bool backward, Quota *quota)
{
    const int32_t side = 12 + random_pick(random, 12);
    Scramble scramble = scramble_new(random, side, side * side / 10, 600);
    const Level *level = scramble.level;
    Position position, expected;
    position_start(&position, level);
    Steps given = {0}, found = {0};
    assert_true(steps_read(&given, scramble.solution, &position, level));
    const size_t first = given.count / 4;
    steps_play(&given, 0, first, &position, level);

    Slice *slice = slice_new(level);
    const SliceSize size = {40, 32 + (size_t)random_pick(random, 300)};
    const size_t end = slice_cut(slice, &given, first, &position, size);
    Reach *reach = malloc(sizeof *reach);
    Steps walked = {0};
    assert_true(reach_add_steps(reach, slice, &slice->lines, &walked));
    const VicinityParams params = {
        .beam = {.displaced = 2, .width = 20, .step_cost = 1, .approach_rank = 4},
        .backward = backward,
        .potential_rank = 12,
    };
    const size_t bytes = quota->bytes_left;
    vicinity_search(slice, &params, random, quota);
    assert_int_equal(quota->bytes_left, bytes);
    assert_true(reach_add_steps(reach, slice, &slice->lines, &found));
    assert_true(found.count <= walked.count && walked.count <= end - first);

    position_copy(&expected, &position, level);
    steps_play(&given, first, end, &expected, level);
    steps_play(&found, 0, found.count, &position, level);
    assert_int_equal(position.moves, first + found.count);
    assert_true(position_same_crates(&position, &expected, level));
    assert_true(position.player == expected.player || end == given.count);

    const size_t saved = walked.count - found.count;
    steps_free(&given);
    steps_free(&walked);
    steps_free(&found);
    free(reach);
    slice_free(slice);
    scramble_free(&scramble);
    return saved;
}

TEST(vicinity_search_gains_in_both_directions)
{
    Random random = {2};
    for (int32_t backward = 0; backward <= 1; backward++) {
        int32_t gains = 0;
        for (int32_t trial = 0; trial < 60; trial++) {
            Quota quota = quota_of(UINT64_MAX, SIZE_MAX);
            gains += search_slice(&random, backward, &quota) > 0;
        }
        assert_true(gains > 30);
    }
}

/* The memory goes up in small steps, so that each allocation in turn is the one that fails. */
TEST(vicinity_search_can_be_cut_short_anywhere)
{
    size_t saved_in_time = 0, saved_in_memory = 0;
    for (uint32_t trial = 0; trial < 400; trial++) {
        Quota work = quota_of(trial * 2, SIZE_MAX), memory = quota_of(UINT64_MAX, trial * 800);
        saved_in_time += search_slice(&(Random){trial % 5}, trial % 2, &work);
        saved_in_memory += search_slice(&(Random){trial % 5}, trial % 2, &memory);
    }
    assert_true(saved_in_time > 0 && saved_in_memory > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_go_round_crates_by_the_shortest_way),
        cmocka_unit_test(pushing_a_crate_there_and_back_is_cut_out),
        cmocka_unit_test(prices_give_the_cost_of_the_cheapest_assignment),
        cmocka_unit_test(vicinity_search_gains_in_both_directions),
        cmocka_unit_test(vicinity_search_can_be_cut_short_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
