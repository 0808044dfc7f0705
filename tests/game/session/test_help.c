/* The solver's help, and what counts as help, through the session. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/sitting.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|";

TEST(a_dead_position_names_its_crates_and_the_way_back)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "check", "Solvable: every crate");
    assert_says(sitting, "rrdruluurl;check",
                "Not solvable: a crate can no longer reach any target (E2).");
    assert_says(sitting, "back", "push 2 lost the level, going up from here");
    assert_says(sitting, "back", "nothing to take back");
    assert_never_says(sitting, "lur", "with help");
    assert_contains(sitting->said.bytes, "Solved!");
    sitting_close(sitting);
}

TEST(going_back_is_not_offered_at_the_start)
{
    Sitting *sitting = sitting_with("#####|#$@.#|#####|");
    assert_never_says(sitting, "check", "goes back");
    assert_contains(sitting->said.bytes, "The level has no solution.");
    sitting_close(sitting);
}

TEST(a_verdict_carries_the_warning_of_its_board)
{
    Sitting *sitting = sitting_with("#@$ .#|");
    assert_says(sitting, "check", "Warning: this board is not enclosed");
    sitting_close(sitting);
}

TEST(a_hint_warns_first_names_the_trip_and_outlasts_a_walk)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "hint", "Spoiler");
    assert_says(sitting, "solution", "Spoiler");
    assert_says(sitting, "hint;hint", "take the crate at D3 to the target at F3");
    assert_says(sitting, "u;confirm", "That took 5 moves and 2 pushes, with help.");
    sitting_close(sitting);
}

TEST(following_hints_takes_the_fewest_moves)
{
    Sitting *sitting = sitting_with("#########|#.  #   #|#  $  $ #|# #  @  #|#   # . #|#########|");
    const char *said = sitting_say(sitting, "hint");
    for (int trips = 0; !strstr(said, "Solved"); trips++) {
        assert_true(trips < 20);
        said = sitting_say(sitting, "hint;confirm");
    }
    assert_says(sitting, "optimize", "Shortest:");
    sitting_close(sitting);
}

TEST(the_solvers_solution_never_becomes_the_players_own)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "solution;solution", "with help");
    sitting_reopen(sitting, &(SittingSetup){.levels = room});
    assert_says(sitting, "replay", "Replay 1 of 1: yours, with help.");
    assert_says(sitting, "right;right;go;r", "with help");
    assert_never_says(sitting, "solutions", "yours (box");
    sitting_reopen(sitting, &(SittingSetup){.levels = room});
    assert_says(sitting, "udrrr;solutions", "5 moves,     2 pushes  yours (box");
    sitting_close(sitting);
}

TEST(a_replay_leaves_the_game_alone_unless_taken_over)
{
    Sitting *sitting = sitting_with("#######|#@ $ .#|#     #|#######|Solution|rRR|");
    assert_says(sitting, "d;replay", "Spoiler");
    sitting_say(sitting, "replay;confirm");
    sitting_expect_board(sitting, "#######|#  @$.#|#     #|#######");
    sitting_say(sitting, "cancel");
    sitting_expect_board(sitting, "#######|#  $ .#|#@    #|#######");
    assert_says(sitting, "replay;confirm;go;r", "with help");
    sitting_close(sitting);
}

TEST(the_list_copies_optimizes_and_deletes)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "udrrr;copy-moves 1", "\nudrRR\n");
    assert_says(sitting, "optimize 1",
                "2 moves saved: 3 (the fewest), with 2 pushes. Kept as aided.");
    assert_says(sitting, "optimize", "Shortcut 1 of 1. Moves 1 to 2: these 2 could be left out.");
    assert_says(sitting, "solutions",
                " 1      3 moves,     2 pushes  yours, with help (box lines 1, box changes 1, "
                "pushing sessions 1, player lines 1)\n 2      5 moves,     2 pushes  yours (box");
    assert_says(sitting, "delete 3", "Only your own");
    assert_says(sitting, "delete 1", "for good?");
    assert_says(sitting, "delete 1", "Deleted.");
    assert_says(sitting, "replay 9", "numbered 1 to 2");
    sitting_reopen(sitting, &(SittingSetup){.levels = room});
    assert_never_says(sitting, "solutions", "with help");
    assert_says(sitting, "copy-moves 2", "Spoiler");
    assert_says(sitting, "copy-moves 2", "\nrRR\n");
    assert_says(sitting, "rrr", "with help");
    sitting_close(sitting);
}

static bool refuse(void *context, const atomic_bool *cancel)
{
    (void)context;
    (void)cancel;
    return false;
}

static void count_win(void *wins, const Level *level, const char *moves)
{
    (void)level;
    assert_string_equal(moves, "rRR");
    ++*(int *)wins;
}

TEST(the_policy_can_turn_a_search_away_and_hears_only_of_unaided_wins)
{
    int wins = 0;
    Sitting *sitting = sitting_open(&(SittingSetup){
        .levels = room,
        .policy = {.context = &wins, .begin_search = refuse, .level_solved = count_win}});
    assert_says(sitting, "check", "Unknown: too many searches");
    sitting_say(sitting, "rrr");
    assert_int_equal(wins, 1);
    sitting_say(sitting, "restart;paste rRR");
    assert_int_equal(wins, 1);
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dead_position_names_its_crates_and_the_way_back),
        cmocka_unit_test(going_back_is_not_offered_at_the_start),
        cmocka_unit_test(a_verdict_carries_the_warning_of_its_board),
        cmocka_unit_test(a_hint_warns_first_names_the_trip_and_outlasts_a_walk),
        cmocka_unit_test(following_hints_takes_the_fewest_moves),
        cmocka_unit_test(the_solvers_solution_never_becomes_the_players_own),
        cmocka_unit_test(a_replay_leaves_the_game_alone_unless_taken_over),
        cmocka_unit_test(the_list_copies_optimizes_and_deletes),
        cmocka_unit_test(the_policy_can_turn_a_search_away_and_hears_only_of_unaided_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
