/* Searches of a room that is given: the one-crate-at-a-time check, and the hardest start. */
#include "support/testing.h"

#include "base/memory.h"
#include "generate/styles/delivery.h"
#include "generate/styles/hardest.h"
#include "support/program.h"
#include "support/styled.h"

static int32_t count_stuck(const Level *level)
{
    Plot plot;
    Room room;
    Squares crates;
    Square player;
    assert_true(room_from_level(&room, &plot, crates, &player, level));
    return delivery_count_stuck(&room, crates, player);
}

TEST(a_crate_is_stuck_only_if_another_must_move_first)
{
    static const struct {
        const char *rows;
        int32_t stuck;
    } cases[] = {
        {"########|#.. $ @#|#   $  #|########", 1}, /* the lower one is on a dead row */
        {"#######|#@$.$.#|#######", 0},             /* the first vanishes, and frees the way */
        {"#######|#@$* .#|#######", 0},             /* one at home vanishes at once */
        {"########|#@$$ ..#|########", 2},
        /* It must go right, for the player to get round it and push it back past its start. */
        {"#########|#####   #|#.@$    #|#####   #|#########", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level *level = testing_level(cases[i].rows);
        assert_int_equal(count_stuck(level), cases[i].stuck);
        level_free(level);
    }
}

TEST(the_count_of_stuck_crates_agrees_with_the_move_function)
{
    Random random = {7};
    int32_t none_stuck = 0, some_stuck = 0;
    for (int i = 0; i < 400; i++) {
        Level *level =
            testing_random_level(&random, 7 + random_pick(&random, 12), 7 + random_pick(&random, 5),
                                 2 + random_pick(&random, 6));
        const int32_t stuck = styled_count_stuck(level);
        assert_int_equal(count_stuck(level), stuck);
        none_stuck += stuck == 0;
        some_stuck += stuck > 0 && stuck < level->crate_count;
        level_free(level);
    }
    assert_true(none_stuck > 5 && some_stuck > 50);
}

/* Finds the hardest start, and checks that only the crates and the player have changed. */
static Generated hardest(const char *rows)
{
    Level *level = testing_level(rows);
    Generated generated;
    Text objection = {0};
    assert_int_equal(hardest_start(level, NULL, &generated, &objection), HARDEST_FOUND);
    assert_int_equal(generated.level->width, level->width);
    assert_int_equal(generated.level->height, level->height);
    for (Square square = 0; square < level_squares(level); square++) {
        const int changed = generated.level->tiles[square] ^ level->tiles[square];
        assert_int_equal(changed & ~(level_has(level, square, TILE_FLOOR) ? TILE_CRATE : 0), 0);
    }
    assert_int_equal(generated.level->crate_count, level->target_count);
    assert_solves(generated.level, generated.solution);
    level_free(level);
    return generated;
}

TEST(a_small_room_gets_the_start_with_the_most_lines)
{
    /* Only a crate in the middle needs two lines. The one on the left is walled off, and stays. */
    Generated generated = hardest("  #####|###   #|#*#$@ #|###  .#|  #####");
    assert_int_equal(generated.lines, 2);
    assert_true(level_has(generated.level, level_square(generated.level, 4, 2), TILE_CRATE));
    generated_free(&generated);
}

TEST(a_large_room_gets_every_crate_away_from_its_target)
{
    Generated generated =
        hardest("################|#***  #    #   #|#***           #|#***  #    # # #|"
                "#     ## ###   #|#######    ## ##|      #  #     #|      #  @  #  #|"
                "      ##########");
    Position start;
    position_start(&start, generated.level);
    assert_int_equal(start.crates_home, 0);
    assert_true(styled_count_stuck(generated.level) > 0);
    assert_int_equal(generated.lines, 0);
    generated_free(&generated);
}

/* Frees the level. */
static void assert_room_refused(Level *level, const char *reason)
{
    Generated generated;
    Text objection = {0};
    assert_int_equal(hardest_start(level, NULL, &generated, &objection), HARDEST_REFUSED);
    assert_contains(objection.bytes, reason);
    text_free(&objection);
    level_free(level);
}

/* A level with no walls, and with targets on its first squares. */
static Level *open_level(int32_t width, int32_t height, int32_t targets)
{
    Level *level = level_new(width, height);
    for (Square square = 0; square < targets; square++)
        level->tiles[square] = TILE_TARGET;
    level->player = 0;
    level_survey(level);
    return level;
}

TEST(a_room_that_it_cannot_take_is_refused)
{
    assert_room_refused(open_level(5, 5, 0), "has 0 targets");
    assert_room_refused(open_level(20, 20, 101), "from 1 to 100");
    assert_room_refused(open_level(23, 23, 1), "too large");
    assert_room_refused(open_level(64, 2, 1), "no side over 63");
    assert_room_refused(open_level(2, 2, 1), "no crate could be pushed");
    assert_room_refused(open_level(2, 2, 4), "no crate could be pushed");
    Level *level = open_level(5, 5, 1);
    level->player = NO_SQUARE;
    assert_room_refused(level, "put the player");
}

TEST(the_search_for_a_start_can_be_cancelled)
{
    Level *level = open_level(6, 6, 2);
    const atomic_bool cancel = true;
    Generated generated;
    Text objection = {0};
    assert_int_equal(hardest_start(level, &cancel, &generated, &objection), HARDEST_CANCELLED);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_is_stuck_only_if_another_must_move_first),
        cmocka_unit_test(the_count_of_stuck_crates_agrees_with_the_move_function),
        cmocka_unit_test(a_small_room_gets_the_start_with_the_most_lines),
        cmocka_unit_test(a_large_room_gets_every_crate_away_from_its_target),
        cmocka_unit_test(a_room_that_it_cannot_take_is_refused),
        cmocka_unit_test(the_search_for_a_start_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
