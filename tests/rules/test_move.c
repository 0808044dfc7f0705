/* The move function, on plain puzzles. */
#include "support/testing.h"

#include "rules/move.h"

static void check(const char *before, const char *letters, size_t played, const char *after)
{
    Level *level = testing_level(before);
    Position position;
    position_start(&position, level);
    assert_int_equal(move_replay(&position, level, letters), played);
    assert_int_equal(position.moves, played);
    assert_board(level, &position, after);
    level_free(level);
}

TEST(steps_onto_floor_and_targets)
{
    check("######|#@ . #|#  $ #|######", "rr", 2, "######|#  + #|#  $ #|######");
}

TEST(walls_and_the_edge_refuse)
{
    check("#@$.#", "l", 0, "#@$.#");
    check("@$.", "l", 0, "@$.");
    check("@$.", "u", 0, "@$.");
    check(".@$|###", "r", 0, ".@$|###");
}

TEST(pushes_one_crate_and_never_pulls)
{
    check("#@$  .#", "rl", 2, "#@ $ .#");
    check("#@$$..#", "r", 0, "#@$$..#");
    check("#.@$#", "r", 0, "#.@$#");
}

TEST(moves_after_the_win_are_not_played)
{
    check("#@$. #", "rr", 1, "# @* #");
}

TEST(a_puzzle_has_no_waiting)
{
    check("#@$. #", ".", 0, "#@$. #");
}

TEST(a_level_that_starts_solved_needs_a_push)
{
    Level *level = testing_level("#######|#     #|#@*   #|#######");
    Position position;
    position_start(&position, level);
    assert_int_equal(move_replay(&position, level, "udRurrd"), 7);
    assert_int_equal(move_apply(&position, level, plain_rules(), MOVE_LEFT),
                     EVENT_STEPPED | EVENT_PUSHED | EVENT_SOLVED);
    level_free(level);
}

TEST(barred_squares_stop_crates_and_an_exit_must_be_reached)
{
    Level *level = testing_level("#@$. #");
    level->tiles[4] |= TILE_BARRED;
    level->exit = 1;
    Position position;
    position_start(&position, level);
    assert_int_equal(move_apply(&position, level, plain_rules(), MOVE_RIGHT),
                     EVENT_STEPPED | EVENT_PUSHED);
    assert_int_equal(move_apply(&position, level, plain_rules(), MOVE_RIGHT), 0);
    assert_int_equal(move_apply(&position, level, plain_rules(), MOVE_LEFT),
                     EVENT_STEPPED | EVENT_SOLVED);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_onto_floor_and_targets),
        cmocka_unit_test(walls_and_the_edge_refuse),
        cmocka_unit_test(pushes_one_crate_and_never_pulls),
        cmocka_unit_test(moves_after_the_win_are_not_played),
        cmocka_unit_test(a_puzzle_has_no_waiting),
        cmocka_unit_test(a_level_that_starts_solved_needs_a_push),
        cmocka_unit_test(barred_squares_stop_crates_and_an_exit_must_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
