/* What ends a search, and what must not. */
#include "support/testing.h"

#include "base/clock.h"
#include "solver/support/work.h"
#include "support/ask.h"
#include "support/naive.h"

/* Solvable, but by no search as short as these. */
static Level *hard_level(void)
{
    return naive_pulled_level(&(Random){0}, 30, 22, 120);
}

TEST(a_full_memory_ends_a_search_only_if_nothing_else_would)
{
    Level *level = hard_level();
    const Answer unlimited = ask_start(level, (Budget){.memory_mib = 5});
    assert_int_equal(unlimited.limit, LIMIT_MEMORY);
    const Answer limited =
        ask_start(level, (Budget){.memory_mib = 5, .positions = 3 * unlimited.positions});
    assert_int_equal(limited.limit, LIMIT_POSITIONS);
    level_free(level);
}

/* A search that repeated itself would fill its memory at the same position. */
TEST(asking_again_after_a_search_was_dropped_does_other_work)
{
    Level *level = hard_level();
    Position position;
    position_start(&position, level);
    Solver *solver = solver_new(level);
    const Budget budget = {.memory_mib = 8};
    const Answer first = solver_ask(solver, &position, &budget);
    solver_ask(solver, &position, &(Budget){.method = METHOD_BFS, .positions = 10});
    const Answer second = solver_ask(solver, &position, &budget);
    assert_int_equal(first.limit, LIMIT_MEMORY);
    assert_int_not_equal(second.positions, first.positions);
    solver_free(solver);
    level_free(level);
}

TEST(time_spent_suspended_does_not_count)
{
    const double now = clock_seconds();
    WorkCounter counter = {0};
    Limits suspended = {.last_look = now - 1000, .deadline = now};
    work_begin(&counter, &suspended, true);
    assert_false(counter.stopped);
    assert_true(suspended.deadline >= now + 999);

    Limits spent = {.last_look = now + 1e6, .deadline = now}; /* no delay here is a suspension */
    work_begin(&counter, &spent, true);
    assert_int_equal(spent.limit, LIMIT_TIME);
}

TEST(a_large_open_room_takes_few_positions)
{
    enum { SIDE = 70, CRATES = 30 };
    Level *level = level_new(SIDE, SIDE);
    level->player = 0;
    for (int32_t i = 0; i < CRATES; i++) {
        level->tiles[level_square(level, 3 + 2 * i, 3 + i * 7 % 20)] = TILE_CRATE;
        level->tiles[level_square(level, 40 + i % 6, 55 + i / 6)] = TILE_TARGET;
    }
    level_survey(level);
    assert_int_equal(ask_start(level, (Budget){.positions = 3000}).verdict, VERDICT_SOLVABLE);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_memory_ends_a_search_only_if_nothing_else_would),
        cmocka_unit_test(asking_again_after_a_search_was_dropped_does_other_work),
        cmocka_unit_test(time_spent_suspended_does_not_count),
        cmocka_unit_test(a_large_open_room_takes_few_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
