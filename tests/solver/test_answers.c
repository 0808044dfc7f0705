/* The solver as its callers see it: verdicts, optima, culprits, budgets and what carries over. */
#include "support/testing.h"

#include <string.h>

#include "base/memory.h"
#include "rules/move.h"
#include "support/ask.h"
#include "support/naive.h"

static Answer ask_after(Solver *solver, const Level *level, const char *moves, Budget budget)
{
    Position position;
    position_start(&position, level);
    assert_int_equal(move_replay(&position, level, moves), strlen(moves));
    return solver_ask(solver, &position, &budget);
}

static Level *laborious_level(void)
{
    return naive_pulled_level(&(Random){7}, 24, 16, 40);
}

TEST(known_fewest_moves)
{
    static const struct {
        const char *rows;
        uint32_t moves;
    } cases[] = {
        {"#######|#@ $ .#|#######", 3},
        {"#######|#     #|#@$ $ #|#   ..#|#######", 12},
        {"########|#  #   #|# $  $ #|#@ ##$ #|# ..  .#|########", 21},
        {"########|#$ #   #|#    $ #|#@ ##$ #|# ..  .#|########", 0},
        {"#######|#     #|#@*   #|#     #|#######", 6},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level *level = testing_level(cases[i].rows);
        const Answer answer = ask_start(level, (Budget){.method = METHOD_FEWEST_MOVES});
        assert_int_equal(answer.verdict, cases[i].moves ? VERDICT_SOLVABLE : VERDICT_DEAD);
        assert_int_equal(answer.moves, cases[i].moves);
        level_free(level);
    }
}

/* One solver answers them all, so what it carries from one question to the next is tested too. */
TEST(every_method_agrees_with_exhaustive_search)
{
    for (uint32_t seed = 10000; seed < 10600; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Naive naive = naive_explore(level);
        Solver *solver = solver_new(level);
        for (int32_t question = 0; question < 16; question++) {
            const int32_t among = question % 8 < 4 && naive.count > 40 ? 40 : naive.count;
            const int32_t index = random_pick(&random, among);
            const NaivePosition *truth = &naive.positions[index];
            const Method method = (Method)(question % 4);
            Position position;
            naive_position(&naive, index, &position);
            Answer answer = solver_ask(solver, &position, &(Budget){.method = method});
            const bool solvable = truth->moves != NAIVE_NEVER;
            assert_int_equal(answer.verdict, solvable ? VERDICT_SOLVABLE : VERDICT_DEAD);
            if (solvable && method == METHOD_FEWEST_MOVES)
                assert_int_equal(answer.moves, truth->moves);
            if (solvable && method == METHOD_FEWEST_PUSHES)
                assert_int_equal(answer.pushes, truth->pushes);
            for (int32_t i = 0; i < answer.culprit_count; i++)
                assert_true(position_has_crate(&position, answer.culprits[i]));
            answer_free(&answer);
        }
        solver_free(solver);
        naive_free(&naive);
        level_free(level);
    }
}

static void check_culprits(const char *rows, Reason reason, int32_t count, int32_t column,
                           int32_t row)
{
    Level *level = testing_level(rows);
    const Answer answer = ask_start(level, (Budget){0});
    assert_int_equal(answer.verdict, VERDICT_DEAD);
    assert_int_equal(answer.reason, reason);
    assert_int_equal(answer.culprit_count, count);
    assert_int_equal(answer.culprits[0], level_square(level, column, row));
    level_free(level);
}

TEST(dead_positions_name_their_culprits)
{
    check_culprits("######|#$   #|#@$..#|######", REASON_DEAD_SQUARE, 1, 1, 1);
    check_culprits("########|# $$ ..#|#@ $  .#|#      #|########", REASON_FROZEN, 2, 2, 1);
    check_culprits("########|# $ $ .#|#@ $ ..#|#      #|########", REASON_MATCHING, 2, 2, 1);
    check_culprits("##########|#@  $ $..#|# $.######|#   #|#####", REASON_TARGET_SHUT, 2, 4, 1);
}

TEST(a_square_beside_a_wall_is_dead_only_if_no_target_is_in_reach)
{
    Level *level = testing_level("######|#   .#|#@$  #|#    #|######");
    bool dead[6 * 5];
    solver_dead_squares(level, dead);
    assert_true(dead[level_square(level, 1, 1)] && dead[level_square(level, 2, 3)]);
    assert_false(dead[level_square(level, 2, 1)] || dead[level_square(level, 4, 2)] || dead[0]);
    level_free(level);
}

TEST(one_thread_repeats_itself_and_keeps_to_its_count)
{
    Level *level = laborious_level();
    const Answer whole = ask_start(level, (Budget){0}), again = ask_start(level, (Budget){0});
    assert_int_equal(whole.verdict, VERDICT_SOLVABLE);
    assert_int_equal(again.positions, whole.positions);
    assert_int_equal(again.moves, whole.moves);
    const Answer cut = ask_start(level, (Budget){.positions = whole.positions / 2});
    assert_int_equal(cut.verdict, VERDICT_UNKNOWN);
    assert_int_equal(cut.limit, LIMIT_POSITIONS);
    assert_int_equal(cut.positions, whole.positions / 2);
    level_free(level);
}

TEST(asking_again_searches_further)
{
    Level *level = laborious_level();
    const uint64_t part = ask_start(level, (Budget){0}).positions / 4;
    Solver *solver = solver_new(level);
    Answer answer = {0};
    int32_t asked = 0;
    for (; answer.verdict == VERDICT_UNKNOWN && asked < 100; asked++)
        answer = ask_after(solver, level, "", (Budget){.positions = part});
    assert_between(asked, 2, 99);

    answer_free(&answer);
    solver_free(solver);
    level_free(level);
}

/* A search that is cut at every few positions must lose none of them. */
TEST(an_interrupted_search_comes_to_the_same_verdict)
{
    for (uint32_t seed = 20000; seed < 20300; seed++) {
        Random random = {seed};
        Level *level = naive_level(&random);
        Solver *solver = solver_new(level);
        const Budget budget = {.method = (Method)(seed % 4), .positions = 25};
        Answer answer = {0};
        for (int32_t asked = 0; answer.verdict == VERDICT_UNKNOWN && asked < 10000; asked++)
            answer = ask_after(solver, level, "", budget);
        assert_int_equal(answer.verdict, ask_start(level, (Budget){0}).verdict);
        answer_free(&answer);
        solver_free(solver);
        level_free(level);
    }
}

TEST(running_out_of_memory_or_time_is_unknown_and_does_no_harm)
{
    Level *level = laborious_level();
    Solver *solver = solver_new(level);
    Answer answer = ask_after(solver, level, "", (Budget){.method = METHOD_BFS, .memory_mib = 1});
    assert_int_equal(answer.limit, LIMIT_MEMORY);
    answer = ask_after(solver, level, "", (Budget){.method = METHOD_BFS, .seconds = 1e-6});
    assert_int_equal(answer.limit, LIMIT_TIME);
    answer = ask_after(solver, level, "", (Budget){0});
    assert_int_equal(answer.verdict, VERDICT_SOLVABLE);
    answer_free(&answer);
    solver_free(solver);
    level_free(level);
}

TEST(the_largest_board_is_solved_or_unknown_within_any_memory)
{
    Level *level = level_new(LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    level->player = 0;
    level->tiles[level_square(level, 3, 5)] = level->tiles[level_square(level, 250, 9)] =
        TILE_CRATE;
    level->tiles[level_square(level, 255, 255)] = level->tiles[level_square(level, 0, 200)] =
        TILE_TARGET;
    level_survey(level);
    assert_int_equal(ask_start(level, (Budget){.memory_mib = 256}).verdict, VERDICT_SOLVABLE);
    for (uint32_t mib = 1; mib <= 16; mib++)
        assert_int_not_equal(
            ask_start(level, (Budget){.memory_mib = mib, .positions = 300}).verdict, VERDICT_DEAD);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_fewest_moves),
        cmocka_unit_test(every_method_agrees_with_exhaustive_search),
        cmocka_unit_test(dead_positions_name_their_culprits),
        cmocka_unit_test(a_square_beside_a_wall_is_dead_only_if_no_target_is_in_reach),
        cmocka_unit_test(one_thread_repeats_itself_and_keeps_to_its_count),
        cmocka_unit_test(asking_again_searches_further),
        cmocka_unit_test(an_interrupted_search_comes_to_the_same_verdict),
        cmocka_unit_test(running_out_of_memory_or_time_is_unknown_and_does_no_harm),
        cmocka_unit_test(the_largest_board_is_solved_or_unknown_within_any_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
