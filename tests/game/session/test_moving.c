/* Moving, taking back, bookmarks, pasting and looking, through the session. */
#include "support/testing.h"

#include <string.h>

#include "support/sitting.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|Title: Room|";

TEST(each_move_says_what_changed_and_no_more)
{
    Sitting *sitting = sitting_with(room);
    assert_contains(sitting->said.bytes, "Level 1 of 1, Room. Moves 0.");
    assert_string_equal(sitting_say(sitting, "right"), "At C3. Moves 1.\n");
    assert_string_equal(sitting_say(sitting, "r"), "At D3. Crate at E3. Moves 2. Pushes 1.\n");
    assert_string_equal(sitting_say(sitting, "u;u"), "Blocked: wall up.\n");
    assert_says(sitting, "lll", "Stopped after 2 moves.");
    assert_says(sitting, "undo;undo;undo;r",
                "Crate at F3, on a target. Moves 3. Pushes 2. Home 1 of 1.");
    assert_contains(sitting->said.bytes, "Solved!");
    sitting_close(sitting);
}

TEST(undo_redo_and_a_restart_that_can_be_taken_back)
{
    Sitting *sitting = sitting_with(room);
    sitting_say(sitting, "rrul;undo-push");
    sitting_expect_board(sitting, "########|#      #|# @$ . #|#      #|########");
    assert_says(sitting, "redo;redo;restart", "Restarted.");
    assert_says(sitting, "undo", "Moves 3.");
    assert_says(sitting, "redo;redo", "nothing to redo");
    sitting_close(sitting);
}

TEST(walking_and_sending_by_name_are_one_step_of_undo)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "go g4", "At G4.");
    assert_says(sitting, "send D3 B3", "Crate at B3.");
    assert_says(sitting, "undo", "At G4. Crate at D3.");
    assert_says(sitting, "send D3 A1", "The crate cannot get there.");
    assert_says(sitting, "send C3 F3", "There is no crate at C3.");
    assert_says(sitting, "go Z9",
                "There is no square Z9. Squares are named from A1, at the top left, to H5.");
    assert_says(sitting, "send D3", "Give it as:");
    assert_says(sitting, "send D3 to F3", "Solved!");
    sitting_close(sitting);
}

TEST(looking_names_each_direction_and_lists_by_distance)
{
    Sitting *sitting = sitting_with("########|#.   $ #|#@ $ . #|########|");
    assert_says(sitting, "look",
                "Up: target at B2, then wall.\nDown: wall.\nLeft: wall.\n"
                "Right: 1 floor, then crate at D3, then floor.\n"
                "Crate at D3: 2 right.\nCrate at F2: 4 right and 1 up.\n"
                "Target at B2: 1 up.\nTarget at F3: 4 right.\n");
    assert_string_equal(sitting_say(sitting, "look F2"), "F2: crate, 4 right and 1 up.\n");
    assert_string_equal(
        sitting_say(sitting, "row 2"),
        "Row 2: A2 wall. B2 target. C2 to E2 floor. F2 crate. G2 floor. H2 wall.\n");
    assert_says(sitting, "row 5", "The rows are 1 to 4.");
    assert_says(sitting, "board", "Row 4: A4 to H4 wall.");
    sitting_close(sitting);
}

TEST(directions_and_names_follow_a_turned_view_but_copies_do_not)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "turn", "turned by 90 degrees");
    assert_says(sitting, "down;d", "At C4. Crate at C5.");
    assert_says(sitting, "mirror;left", "At B4.");
    sitting_expect_board(sitting, "########|#  @   #|#   $. #|#      #|########");
    assert_says(sitting, "copy-moves", "\nrRu\n");
    sitting_close(sitting);
}

TEST(bookmarks_keep_the_position_that_is_left)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "bookmark", "The start needs no bookmark");
    assert_says(sitting, "rr;bookmark", "Bookmark 1 is set");
    assert_says(sitting, "restart;d;run-right;to-bookmark", "The position you left is bookmark 2.");
    assert_says(sitting, "to-bookmark", "At G4.");
    assert_says(sitting, "bookmark", "Bookmark 2 is dropped");
    sitting_close(sitting);
}

TEST(a_long_game_outlives_a_restart_and_a_move)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "udududududududududududududududrr;restart;d",
                "The line that you left is kept");
    sitting_reopen(sitting, &(SittingSetup){.levels = room});
    assert_says(sitting, "to-bookmark", "Moves 32.");
    sitting_close(sitting);
}

TEST(an_idle_window_does_not_undo_another)
{
    Sitting *idle = sitting_with(room);
    sitting_say(idle, "u");
    Sitting *busy = sitting_open(&(SittingSetup){.levels = room, .beside = idle});
    sitting_say(busy, "rr;bookmark;drr");
    sitting_close(busy);
    sitting_reopen(idle, &(SittingSetup){.levels = room});
    bool bookmark = false, game = strstr(idle->said.bytes, "Moves 5.");
    for (int i = 0; i < 4; i++) {
        const char *said = sitting_say(idle, "to-bookmark");
        bookmark |= strstr(said, "At bookmark 1.") && strstr(said, "Moves 2.");
        game |= strstr(said, "Moves 5.") != NULL;
    }
    assert_true(bookmark && game);
    sitting_close(idle);
}

static const char *paste(Sitting *sitting, const char *text)
{
    return sitting_do(sitting, (Action){ACTION_PASTE, .text = text, .length = strlen(text)});
}

TEST(pasted_moves_are_imported_and_a_pasted_board_is_opened)
{
    Sitting *sitting = sitting_with(room);
    assert_contains(paste(sitting, "u2r\rd d"), "move 5 of the 5 pasted cannot be played");
    assert_contains(paste(sitting, "Solution 3/2\nrRR\n"), "with imported moves");
    assert_says(sitting, "solutions", "yours, imported");
    assert_contains(paste(sitting, "quite so"), "Neither moves nor a board");
    assert_contains(paste(sitting, "99999999r"), "10");
    assert_contains(paste(sitting, "#####\r#.$@#\r#####"), "Opened 1 pasted level.");
    assert_says(sitting, "l", "That took 1 move and 1 push.");
    sitting_close(sitting);
}

TEST(a_finished_level_waits_and_an_unplayable_one_says_why)
{
    Sitting *sitting = sitting_with("#####|#@$.#|#####||#####|#@$ #|#####|");
    assert_says(sitting, "r;l", "The level is over.");
    assert_says(sitting, "confirm", "1 crate but 0 targets");
    assert_says(sitting, "check", "has no use here");
    assert_says(sitting, "next", "This is the last level.");
    assert_says(sitting, "previous", "Your best: 1 move, 1 push.");
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_says_what_changed_and_no_more),
        cmocka_unit_test(undo_redo_and_a_restart_that_can_be_taken_back),
        cmocka_unit_test(walking_and_sending_by_name_are_one_step_of_undo),
        cmocka_unit_test(looking_names_each_direction_and_lists_by_distance),
        cmocka_unit_test(directions_and_names_follow_a_turned_view_but_copies_do_not),
        cmocka_unit_test(bookmarks_keep_the_position_that_is_left),
        cmocka_unit_test(a_long_game_outlives_a_restart_and_a_move),
        cmocka_unit_test(an_idle_window_does_not_undo_another),
        cmocka_unit_test(pasted_moves_are_imported_and_a_pasted_board_is_opened),
        cmocka_unit_test(a_finished_level_waits_and_an_unplayable_one_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
