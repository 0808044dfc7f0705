/* The optimizer as its callers see it: results, odd input, budgets and large levels. */
#include "support/testing.h"

#include <pthread.h>
#include <sched.h>
#include <string.h>

#include "rules/move.h"
#include "solver/optimizer.h"
#include "support/scramble.h"

/* Runs from the level's start, and holds the result to what every result promises. */
static Optimized optimize(const Level *level, const char *given, Metric metric,
                          OptimizerBudget budget)
{
    Position position;
    position_start(&position, level);
    const Optimized result = optimizer_run(level, &position, given, metric, &budget);
    assert_non_null(result.solution);
    assert_int_equal(move_replay(&position, level, result.solution), strlen(result.solution));
    assert_true(position_solved(&position, level));
    assert_int_equal(result.moves, position.moves);
    assert_int_equal(result.pushes, position.pushes);
    assert_true(metric == METRIC_MOVES ? result.moves <= result.from_moves
                                       : result.pushes <= result.from_pushes);
    return result;
}

static void assert_shortest(const Level *level, const char *given, Metric metric,
                            const char *expected)
{
    Optimized result = optimize(level, given, metric, (OptimizerBudget){0});
    assert_string_equal(result.solution, expected);
    assert_true(result.optimal && result.tie_break_optimal);
    assert_int_equal(result.limit, LIMIT_NONE);
    optimized_free(&result);
}

static Scramble crowded_level(void)
{
    return scramble_new(&(Random){3}, 20, 30, 3000);
}

TEST(case_is_mended_and_moves_after_the_win_are_dropped)
{
    Level *level = testing_level("#######|#@ $ .#|#######");
    Optimized result = optimize(level, "RLRrrLL?", METRIC_MOVES, (OptimizerBudget){0});
    assert_string_equal(result.solution, "rRR");
    assert_int_equal(result.from_moves, 5);
    assert_int_equal(result.from_pushes, 2);
    optimized_free(&result);
    level_free(level);
}

TEST(moves_that_solve_nothing_are_refused)
{
    Level *level = testing_level("#######|#@ $ .#|#######");
    Position start;
    position_start(&start, level);
    for (const char *const *given = (const char *const[]){"", "rR", "urRR", "r.RR", "r RR", NULL};
         *given; given++) {
        const Optimized result =
            optimizer_run(level, &start, *given, METRIC_MOVES, &(OptimizerBudget){0});
        assert_null(result.solution);
        assert_false(result.optimal);
    }
    level_free(level);
}

TEST(a_level_that_starts_solved_still_takes_a_push)
{
    Level *level = testing_level("#######|#     #|#@*   #|#######");
    assert_shortest(level, "RRurrdLL", METRIC_MOVES, "RurrdL");
    level_free(level);
}

TEST(barred_squares_and_the_exit_are_honoured)
{
    Level *level = testing_level("#######|#     #|#@$ . #|#     #|#     #|#######");
    const char *round_the_bar = "urDldRRdrUlllu";
    assert_shortest(level, round_the_bar, METRIC_MOVES, "RR");
    level->tiles[level_square(level, 3, 2)] |= TILE_BARRED;
    assert_shortest(level, round_the_bar, METRIC_MOVES, "urDldRRdrU");
    level->exit = level_square(level, 2, 3);
    assert_shortest(level, "urDldRRdrUdllu", METRIC_MOVES, "urDldRRdrUll");
    level_free(level);
}

TEST(counted_work_repeats_and_more_of_it_gains_more)
{
    Scramble crowded = crowded_level();
    const OptimizerBudget little = {.positions = 3000}, more = {.positions = 60000};
    Optimized first = optimize(crowded.level, crowded.solution, METRIC_MOVES, little);
    Optimized again = optimize(crowded.level, crowded.solution, METRIC_MOVES, little);
    Optimized longer = optimize(crowded.level, crowded.solution, METRIC_MOVES, more);
    assert_string_equal(first.solution, again.solution);
    assert_int_equal(first.limit, LIMIT_POSITIONS);
    assert_between(first.positions, little.positions, little.positions + 1000);
    assert_true(longer.moves < first.moves && longer.moves < longer.from_moves / 4);
    assert_false(longer.optimal);
    optimized_free(&first);
    optimized_free(&again);
    optimized_free(&longer);
    scramble_free(&crowded);
}

TEST(time_ends_it)
{
    Scramble crowded = crowded_level();
    Optimized result = optimize(crowded.level, crowded.solution, METRIC_PUSHES,
                                (OptimizerBudget){.seconds = 1e-6});
    assert_int_equal(result.limit, LIMIT_TIME);
    assert_true(result.seconds >= 1e-6);
    optimized_free(&result);
    scramble_free(&crowded);
}

TEST(too_little_memory_ends_it_with_its_gains)
{
    Scramble small = scramble_new(&(Random){5}, 12, 10, 600);
    Optimized result =
        optimize(small.level, small.solution, METRIC_MOVES, (OptimizerBudget){.memory_mib = 1});
    assert_int_equal(result.limit, LIMIT_MEMORY);
    assert_true(result.moves < result.from_moves / 2);
    assert_false(result.optimal);
    optimized_free(&result);
    scramble_free(&small);
}

TEST(cancelled_at_once_it_returns_what_it_was_given)
{
    Scramble crowded = crowded_level();
    Watch watch = {.cancel = true};
    Optimized result =
        optimize(crowded.level, crowded.solution, METRIC_MOVES, (OptimizerBudget){.watch = &watch});
    assert_int_equal(result.limit, LIMIT_CANCELLED);
    assert_int_equal(result.moves, result.from_moves);
    optimized_free(&result);
    scramble_free(&crowded);
}

typedef struct {
    Scramble scramble;
    Watch watch;
    Optimized result;
} BackgroundJob;

static void *run_in_background(void *argument)
{
    BackgroundJob *job = argument;
    Position start;
    position_start(&start, job->scramble.level);
    job->result = optimizer_run(job->scramble.level, &start, job->scramble.solution, METRIC_MOVES,
                                &(OptimizerBudget){.watch = &job->watch});
    return NULL;
}

TEST(another_thread_can_follow_it_and_cancel_it)
{
    BackgroundJob job = {.scramble = crowded_level()};
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run_in_background, &job), 0);
    while (atomic_load(&job.watch.positions) < 20000)
        sched_yield();
    atomic_store(&job.watch.cancel, true);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(job.result.limit, LIMIT_CANCELLED);
    assert_true(job.result.moves < job.result.from_moves / 2);
    pthread_attr_destroy(&attributes);
    optimized_free(&job.result);
    scramble_free(&job.scramble);
}

TEST(a_huge_board_with_a_huge_solution)
{
    Scramble huge = scramble_new(&(Random){1}, 200, 4000, 100000);
    Optimized result = optimize(huge.level, huge.solution, METRIC_MOVES,
                                (OptimizerBudget){.positions = 200000, .memory_mib = 4});
    assert_true(result.from_moves > 99000 && result.moves < result.from_moves / 2);
    assert_int_equal(result.limit, LIMIT_POSITIONS);
    assert_false(result.optimal);
    optimized_free(&result);
    scramble_free(&huge);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_is_mended_and_moves_after_the_win_are_dropped),
        cmocka_unit_test(moves_that_solve_nothing_are_refused),
        cmocka_unit_test(a_level_that_starts_solved_still_takes_a_push),
        cmocka_unit_test(barred_squares_and_the_exit_are_honoured),
        cmocka_unit_test(counted_work_repeats_and_more_of_it_gains_more),
        cmocka_unit_test(time_ends_it),
        cmocka_unit_test(too_little_memory_ends_it_with_its_gains),
        cmocka_unit_test(cancelled_at_once_it_returns_what_it_was_given),
        cmocka_unit_test(another_thread_can_follow_it_and_cancel_it),
        cmocka_unit_test(a_huge_board_with_a_huge_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
