/* The solver on several threads, and cancelled from another. Run under ThreadSanitizer too. */
#include "support/testing.h"

#include <pthread.h>
#include <sched.h>

#include "base/memory.h"
#include "support/ask.h"
#include "support/naive.h"

TEST(any_number_of_threads_gives_the_right_verdict)
{
    for (uint32_t seed = 0; seed < 120; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        const int32_t index = random_pick(&random, naive.count) / 8;
        Position position;
        naive_position(&naive, index, &position);
        Answer answer = ask_position(level, &position, (Budget){.threads = 2 + seed % 20});
        assert_int_equal(answer.verdict, naive.positions[index].moves == NAIVE_NEVER
                                             ? VERDICT_DEAD
                                             : VERDICT_SOLVABLE);
        answer_free(&answer);
        naive_free(&naive);
        level_free(level);
    }
}

TEST(threads_share_large_searches_and_small_memories)
{
    int32_t solved = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        Level *level = naive_pulled_level(&(Random){seed}, 20, 14, 25);
        Position position;
        position_start(&position, level);
        Solver *solver = solver_new(level);
        for (uint32_t mib = 1; mib <= 64; mib *= 8) {
            const Budget budget = {.threads = 2 + seed % 3, .memory_mib = mib, .positions = 40000};
            Answer answer = solver_ask(solver, &position, &budget);
            assert_int_not_equal(answer.verdict, VERDICT_DEAD);
            solved += answer.verdict == VERDICT_SOLVABLE;
            answer_free(&answer);
        }
        solver_free(solver);
        level_free(level);
    }
    assert_true(solved > 6);
}

TEST(the_number_of_threads_can_change_between_questions)
{
    static const uint32_t counts[] = {1, 2, SOLVER_MAX_THREADS, 1, 3};
    Level *level = naive_pulled_level(&(Random){0}, 30, 22, 120);
    Position position;
    position_start(&position, level);
    Solver *solver = solver_new(level);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const Budget budget = {
            .threads = counts[i], .low_priority = true, .memory_mib = 256, .positions = 12000};
        Answer answer = solver_ask(solver, &position, &budget);
        assert_true(answer.verdict == VERDICT_SOLVABLE || answer.limit == LIMIT_POSITIONS);
        answer_free(&answer);
    }
    solver_free(solver);
    level_free(level);
}

static void *cancel_once_busy(void *argument)
{
    Watch *watch = argument;
    while (atomic_load(&watch->positions) < 1000)
        sched_yield();
    atomic_store(&watch->cancel, true);
    return NULL;
}

TEST(another_thread_can_follow_and_cancel)
{
    Level *level = naive_pulled_level(&(Random){7}, 24, 16, 40);
    Position position;
    position_start(&position, level);
    Solver *solver = solver_new(level);
    Watch watch = {0};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cancel_once_busy, &watch), 0);
    const Answer answer =
        solver_ask(solver, &position, &(Budget){.method = METHOD_BFS, .watch = &watch});
    pthread_join(thread, NULL);
    assert_int_equal(answer.verdict, VERDICT_UNKNOWN);
    assert_int_equal(answer.limit, LIMIT_CANCELLED);
    solver_free(solver);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_right_verdict),
        cmocka_unit_test(threads_share_large_searches_and_small_memories),
        cmocka_unit_test(the_number_of_threads_can_change_between_questions),
        cmocka_unit_test(another_thread_can_follow_and_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
