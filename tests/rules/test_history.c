/* Undo, redo and restart. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/history.h"

static History *begin(const Level *level, const char *letters, bool joined)
{
    Position start;
    position_start(&start, level);
    History *history = history_new(level, &start, plain_rules());
    for (Move move; move_from_letter(*letters, &move); letters++)
        assert_true(history_play(history, move, joined));
    return history;
}

TEST(undo_to_the_last_push)
{
    Level *level = testing_level("#@ $   .#");
    History *history = begin(level, "rRRll", false);
    assert_true(history_undo_push(history));
    assert_board(level, history_position(history), "#  @$  .#");
    history_free(history);
    level_free(level);
}

TEST(one_undo_or_redo_takes_a_restart_back)
{
    Level *level = testing_level("#@ $   .#");
    History *history = begin(level, "rRR", false);
    assert_true(history_restart(history));
    assert_board(level, history_position(history), "#@ $   .#");
    assert_false(history_restart(history));
    assert_true(history_undo(history));
    assert_board(level, history_position(history), "#   @$ .#");
    history_restart(history);
    assert_true(history_redo(history));
    assert_int_equal(history_cursor(history), 3);
    assert_false(history_redo(history));
    history_free(history);
    level_free(level);
}

TEST(joined_moves_are_one_step)
{
    Level *level = testing_level("#@ $   .#");
    History *history = begin(level, "rRR", true);
    history_play(history, MOVE_LEFT, false);
    const size_t back[] = {3, 0, 0}, forth[] = {3, 4, 4};
    for (size_t i = 0; i < COUNT_OF(back); i++) {
        history_undo(history);
        assert_int_equal(history_cursor(history), back[i]);
    }
    for (size_t i = 0; i < COUNT_OF(forth); i++) {
        history_redo(history);
        assert_int_equal(history_cursor(history), forth[i]);
    }
    history_free(history);
    level_free(level);
}

/* Whole copies of each position are the model that the shared pages must match. */
TEST(any_moves_undo_to_the_start_and_redo_to_the_end)
{
    enum { TURNS = 300 };
    Position *model = memory_new(TURNS + 1, sizeof *model);
    for (uint32_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        const int32_t side = seed % 2 ? 8 : 60;
        Level *level = testing_random_level(&random, side, side, side == 8 ? 6 : 1);
        for (Square square = 0; side > 8 && square < level_squares(level); square += 7)
            level->tiles[square] |= square == level->player ? 0 : TILE_CRATE;
        History *history = begin(level, "", false);
        position_start(&model[0], level);
        size_t count = 0;
        for (int32_t turn = 0; turn < TURNS; turn++) {
            const Move move = (Move)random_pick(&random, DIRECTIONS);
            model[count + 1] = model[count];
            if (random_pick(&random, 5) == 0)
                count -= history_undo(history);
            else if (history_play(history, move, false))
                assert_true(move_apply(&model[++count], level, plain_rules(), move));
        }
        for (size_t i = count; i-- > 0;) {
            assert_true(history_undo(history));
            assert_memory_equal(history_position(history), &model[i], position_size(level));
        }
        for (size_t i = 1; i <= count; i++) {
            assert_true(history_redo(history));
            assert_memory_equal(history_position(history), &model[i], position_size(level));
        }
        history_free(history);
        level_free(level);
    }
    free(model);
}

/* The worst case: every move is a push, and changes two pages. */
TEST(a_long_game_on_a_large_board_fits_in_64_mib)
{
    Level *level = level_new(200, 200);
    level->player = 0;
    for (Square square = 1; square <= 11000; square++)
        level->tiles[square * 3] = TILE_CRATE;
    level_survey(level);
    History *history = begin(level, "", false);
    Position position;
    position_start(&position, level);
    for (int32_t push = 0; push < 100000; push++) {
        position_set_crate(&position, level, 3, push % 2);
        position_set_crate(&position, level, 39000, !(push % 2));
        history_record(history, &position, NULL, MOVE_DOWN, false);
    }
    assert_between(history_bytes(history), 1, 64 << 20);
    history_free(history);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_to_the_last_push),
        cmocka_unit_test(one_undo_or_redo_takes_a_restart_back),
        cmocka_unit_test(joined_moves_are_one_step),
        cmocka_unit_test(any_moves_undo_to_the_start_and_redo_to_the_end),
        cmocka_unit_test(a_long_game_on_a_large_board_fits_in_64_mib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
