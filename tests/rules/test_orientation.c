/* Turning and mirroring boards and moves. */
#include "support/testing.h"

#include <string.h>

#include "rules/move.h"
#include "rules/orientation.h"

TEST(a_turn_is_clockwise_and_the_mirror_comes_after_it)
{
    char turned[] = "uRdL.", mirrored[] = "uRdL.";
    orientation_letters((Orientation){1, false}, turned);
    orientation_letters((Orientation){1, true}, mirrored);
    assert_string_equal(turned, "rDlU.");
    assert_string_equal(mirrored, "lDrU.");
    /* The top left corner of a 3 x 2 board goes to the top right of a 2 x 3 board. */
    assert_int_equal(orientation_square((Orientation){1, false}, 3, 2, 0), 1);
    assert_int_equal(orientation_square((Orientation){1, true}, 3, 2, 0), 0);
}

TEST(a_solution_turns_with_its_board)
{
    Level *level = testing_level("######|#@$  #|#  . #|#    #|######");
    for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
        Level *oriented = orientation_level(orientation_at(i), level);
        char moves[] = "RRdrd";
        orientation_letters(orientation_at(i), moves);
        Position plain, position;
        position_start(&plain, level);
        position_start(&position, oriented);
        assert_int_equal(move_replay(&position, oriented, moves),
                         move_replay(&plain, level, "RRdrd"));
        assert_int_equal(position.player,
                         orientation_square(orientation_at(i), 6, 5, plain.player));
        assert_int_equal(position.pushes, 2);
        level_free(oriented);
    }
    level_free(level);
}

TEST(orientations_compose_and_invert)
{
    for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
        const Orientation first = orientation_at(i);
        for (Move move = MOVE_UP; move <= MOVE_RIGHT; move++) {
            const Move once = orientation_move(first, move);
            assert_int_equal(orientation_move(orientation_inverse(first), once), move);
            for (int32_t j = 0; j < ORIENTATION_COUNT; j++)
                assert_int_equal(
                    orientation_move(orientation_compose(first, orientation_at(j)), move),
                    orientation_move(orientation_at(j), once));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_clockwise_and_the_mirror_comes_after_it),
        cmocka_unit_test(a_solution_turns_with_its_board),
        cmocka_unit_test(orientations_compose_and_invert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
