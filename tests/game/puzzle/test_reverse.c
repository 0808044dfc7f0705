/* Reverse play, through the session. */
#include "support/testing.h"

#include <string.h>

#include "game/session/route.h"
#include "rules/reverse.h"
#include "support/sitting.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|";

TEST(pulling_back_to_the_start_makes_a_solution)
{
    Sitting *sitting = sitting_with(room);
    sitting_say(sitting, "reverse");
    sitting_expect_board(sitting, "########|#      #|#@ . $ #|#      #|########");
    assert_says(sitting, "rrr;left", "Crate at E3.");
    assert_says(sitting, "left", "That took 3 moves and 2 pushes.");
    assert_says(sitting, "copy-moves", "\nrRR\n");
    sitting_close(sitting);
}

TEST(it_joins_any_position_of_the_forward_game)
{
    Sitting *sitting = sitting_with("#########|#       #|#@$    .#|#       #|#########|");
    sitting_say(sitting, "rrrdd;reverse;go G3");
    assert_never_says(sitting, "L", "Solved");
    assert_says(sitting, "L", "That took 5 moves and 5 pushes.");
    sitting_close(sitting);
}

TEST(crates_can_be_crossed_only_before_the_first_pull)
{
    Sitting *sitting = sitting_with("#########|#   .$@ #|#########|");
    assert_says(sitting, "reverse;lll", "At D2.");
    assert_says(sitting, "L;r", "Stopped after 0 moves.");
    assert_says(sitting, "undo;rrRR", "Solved!");
    sitting_close(sitting);
}

TEST(it_is_saved_and_the_solver_answers_in_it)
{
    Sitting *sitting = sitting_with("#########|#   .$@ #|#########|");
    assert_says(sitting, "reverse;check", "Solvable: the crates can still be pulled back");
    assert_says(sitting, "lllL;check", "Not solvable: no pulls lead back");
    sitting_reopen(sitting, &(SittingSetup){.levels = "#########|#   .$@ #|#########|"});
    assert_contains(sitting->said.bytes, "You have a reverse game here.");
    sitting_say(sitting, "reverse");
    sitting_expect_board(sitting, "#########|# @$ .  #|#########");
    assert_says(sitting, "copy-moves", "\n[lll]L\n");
    assert_says(sitting, "back", "pull 1 lost the level, going left");
    assert_says(sitting, "hint", "That is for forward play.");
    assert_says(sitting, "send E2 F2", "Solved!");
    sitting_close(sitting);
}

TEST(a_files_reverse_snapshot_can_be_played_on)
{
    Sitting *sitting =
        sitting_with("########|#      #|#@ $ . #|#      #|########||Snapshot|[rrr]L|");
    assert_says(sitting, "solutions", "the file's reverse game");
    sitting_say(sitting, "replay 1;replay 1");
    sitting_expect_board(sitting, "########|#      #|#  +$  #|#      #|########");
    assert_says(sitting, "L", "with help");
    sitting_close(sitting);
}

/* Whatever is pulled, unwinding it must win from there; and routes must be playable as given. */
TEST(pulls_unwind_into_pushes_on_random_levels)
{
    Random random = {5};
    int pulls = 0;
    for (int round = 0; round < 300; round++) {
        Level *forward = testing_random_level(&random, 7, 7, 3), *level = reverse_level(forward);
        Position position;
        position_start(&position, level);
        History *history = history_new(level, &position, reverse_rules());
        for (int i = 0; i < 12; i++) {
            const Square crate = random_pick(&random, level_squares(level)),
                         to = random_pick(&random, level_squares(level));
            Text route = {0};
            if (position_has_crate(history_position(history), crate) &&
                route_send(level, history_position(history), BY_PULLING, crate, to, &route)) {
                Move move;
                for (const char *at = route.bytes; *at; at++)
                    assert_true(reverse_from_letter(*at, &move) &&
                                history_play(history, move, false));
                assert_true(position_has_crate(history_position(history), to));
            }
            text_free(&route);
            history_play(history,
                         reverse_step_or_pull(history_position(history), level,
                                              (Move)random_pick(&random, DIRECTIONS)),
                         false);
        }
        const Position *pulled = history_position(history);
        position_start(&position, forward);
        for (Square square = 0; square < level_squares(level); square++)
            position_set_crate(&position, forward, square, position_has_crate(pulled, square));
        position.player = pulled->player;
        Text unwound = {0};
        reverse_unwind(history, history_cursor(history), &unwound);
        move_replay(&position, forward, text_string(&unwound));
        assert_true(pulled->pushes == 0 || position_solved(&position, forward));
        pulls += (int)pulled->pushes;
        text_free(&unwound);
        history_free(history);
        level_free(level);
        level_free(forward);
    }
    assert_true(pulls > 50);
}

TEST(a_line_left_by_a_restart_is_kept_and_saved)
{
    static const char hall[] = "##########|#        #|#@$    . #|#        #|##########|";
    Sitting *sitting = sitting_with(hall);
    assert_says(sitting, "reverse;to-bookmark", "There are no bookmarks.");
    assert_says(sitting, "rrrrrLL;restart;d", "The line that you left is kept");
    assert_says(sitting, "rrrrruL;restart;u", "The line that you left is kept");
    sitting_reopen(sitting, &(SittingSetup){.levels = hall});
    assert_says(sitting, "to-bookmark", "There are no bookmarks.");
    assert_says(sitting, "reverse;copy-moves", "\n[u]\n");
    assert_says(sitting, "to-bookmark;copy-moves", "\n[rrrrr]L\n");
    assert_says(sitting, "to-bookmark;copy-moves", "\n[rrrrr]LL\n");
    assert_says(sitting, "LLL", "Solved!");
    sitting_close(sitting);
}

TEST(the_files_reverse_game_does_not_take_the_place_of_the_players)
{
    Sitting *sitting =
        sitting_with("##########|#        #|#@$    . #|#        #|##########||Snapshot|[rrrrr]Lu|");
    sitting_say(sitting, "reverse;rrrrrLL;replay 1");
    assert_says(sitting, "replay 1;copy-moves", "\n[rrrrr]Lu\n");
    assert_says(sitting, "to-bookmark;copy-moves", "\n[rrrrr]LL\n");
    sitting_close(sitting);
}

TEST(a_player_who_is_walking_over_a_crate_is_told_so)
{
    Sitting *sitting = sitting_with("#######|#@$.  #|#######");
    assert_says(sitting, "reverse; rr", "At D2, on the crate.");
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pulling_back_to_the_start_makes_a_solution),
        cmocka_unit_test(it_joins_any_position_of_the_forward_game),
        cmocka_unit_test(crates_can_be_crossed_only_before_the_first_pull),
        cmocka_unit_test(it_is_saved_and_the_solver_answers_in_it),
        cmocka_unit_test(a_files_reverse_snapshot_can_be_played_on),
        cmocka_unit_test(pulls_unwind_into_pushes_on_random_levels),
        cmocka_unit_test(a_line_left_by_a_restart_is_kept_and_saved),
        cmocka_unit_test(the_files_reverse_game_does_not_take_the_place_of_the_players),
        cmocka_unit_test(a_player_who_is_walking_over_a_crate_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
