/* Moving about in a game's history, by lines and as the screen does. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/sitting.h"

static const char hall[] = "##########|#        #|#@$    . #|#  $   . #|#        #|##########|";

static Sitting *watch(void)
{
    return sitting_open(&(SittingSetup){.levels = hall, .real_time = true});
}

static void expect_timeline(const Sitting *sitting, size_t selected, size_t cursor, size_t length)
{
    Scene scene;
    session_scene(sitting->application.session, &scene);
    assert_int_equal(scene.history.selected, selected);
    assert_int_equal(scene.history.cursor, cursor);
    assert_int_equal(scene.history.length, length);
    assert_int_equal(scene.counters[COUNTER_MOVES].value, cursor);
    scene_free(&scene);
}

TEST(jumping_goes_either_way_and_always_says_the_move)
{
    Sitting *sitting = sitting_with(hall);
    assert_says(sitting, "rrrlldr;jump 2", "Moves 2.");
    assert_says(sitting, "jump 2", "Moves 2.");
    assert_says(sitting, "jump 0", "Moves 0.");
    assert_says(sitting, "jump END", "Moves 7.");
    assert_says(sitting, "jump 8", "from move 0 to move 7");
    assert_says(sitting, "jump on", "jump 120, or jump end");
    assert_says(sitting, "jump 3;redo-push", "Moves 7.");
    assert_says(sitting, "redo-push", "nothing to redo");
    assert_says(sitting, "undo-push", "Moves 6.");
    assert_says(sitting, "reverse;rrrr;jump 1", "Moves 1.");
    sitting_close(sitting);
}

TEST(the_lines_are_listed_as_a_tree_and_can_be_gone_to)
{
    Sitting *sitting = sitting_with(hall);
    sitting_say(sitting, "r;name One push;rrrllll;dd;bookmark;jump 8;uu;jump 4;restart;ur");
    assert_says(sitting, "history",
                "1. This game: at move 2 of 2.\n"
                "2. Bookmark 2: 10 moves, leaving line 1 after move 0.\n"
                "3. Bookmark 1, One push: at move 1, on line 2.\n"
                "4. A line that you left: 9 moves, leaving line 2 after move 8.\n"
                "5. Solution, the solver's\n");
    assert_says(sitting, "history 3", "At bookmark 1, One push.");
    assert_says(sitting, "history 9", "from 1 to 6");
    sitting_reopen(sitting, &(SittingSetup){.levels = hall});
    assert_says(sitting, "history", "One push");
    sitting_close(sitting);
}

TEST(reverse_play_has_a_history_and_bookmarks_of_its_own)
{
    Sitting *sitting = sitting_with(hall);
    sitting_say(sitting, "r;bookmark;reverse;rrrrrLL;name Two pulls;L;jump 5;dLL");
    assert_says(sitting, "history",
                "leaving line 1 after move 5.\n3. Two pulls: at move 7, on line 2.\nGive");
    assert_says(sitting, "history 3", "At the line called Two pulls.");
    sitting_expect_board(sitting,
                         "##########|#        #|# . @$   #|#  .   $ #|#        #|##########");
    sitting_close(sitting);
}

TEST(two_windows_keep_each_others_names)
{
    Sitting *one = sitting_with(hall);
    Sitting *other = sitting_open(&(SittingSetup){.levels = hall, .beside = one});
    sitting_say(one, "r;name Right");
    sitting_say(other, "d;name Down");
    sitting_close(other);
    sitting_reopen(one, &(SittingSetup){.levels = hall});
    assert_says(one, "history", "Right");
    assert_contains(one->said.bytes, "Down");
    sitting_close(one);
}

TEST(the_timeline_leaves_the_game_alone_until_the_player_goes_there)
{
    Sitting *sitting = watch();
    sitting_say(sitting, "rrrlldrrd;history");
    expect_timeline(sitting, 0, 9, 9);
    static const struct {
        const char *command;
        size_t cursor;
    } steps[] = {{"left", 8},          {"run-left", 7},  {"previous-trip", 3},
                 {"previous-trip", 0}, {"next-trip", 3}, {"run-right", 7},
                 {"last", 9},          {"first", 0},     {"jump 5", 5}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        sitting_say(sitting, steps[i].command);
        expect_timeline(sitting, 0, steps[i].cursor, 9);
    }
    assert_says(sitting, "mark;next-trip;copy-moves", "\ndRR\n");
    assert_says(sitting, "cancel;jump 9", "Moves 9.");
    sitting_say(sitting, "history;first;right;confirm");
    assert_int_equal(sitting->application.session->position->moves, 1);
    assert_int_equal(session_scope(sitting->application.session), SCOPE_PUZZLE);
    assert_says(sitting, "jump end", "Moves 9.");
    sitting_close(sitting);
}

TEST(a_solution_that_is_not_the_players_has_no_preview_until_it_is_asked_for)
{
    Sitting *sitting = sitting_open(
        &(SittingSetup){.levels = "######|#@$ .#|######||Solution|RR|", .real_time = true});
    assert_says(sitting, "solutions;right", "stays hidden");
    expect_timeline(sitting, 1, 0, 0);
    assert_says(sitting, "confirm", "Spoiler");
    assert_says(sitting, "confirm", "Replay 1 of 1");
    sitting_say(sitting, "solutions;right");
    expect_timeline(sitting, 1, 1, 2);
    assert_says(sitting, "cancel;rr", "with help");
    sitting_close(sitting);
}

TEST(rows_can_be_named_and_deleted)
{
    Sitting *sitting = watch();
    sitting_say(sitting, "rrrrrlllldrrrr;restart;history;last;bookmark");
    sitting_do(sitting, (Action){ACTION_SELECT, .number = 3});
    assert_says(sitting, "name Straight",
                "Box lines 2, box changes 2, pushing sessions 2, player lines 4");
    sitting_do(sitting, (Action){ACTION_SELECT, .number = 2});
    assert_says(sitting, "delete", "for good?");
    assert_says(sitting, "delete", "Deleted.");
    sitting_reopen(sitting, &(SittingSetup){.levels = hall});
    assert_says(sitting, "history", "2. Solution, Straight (yours): 14 moves, 9 pushes");
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumping_goes_either_way_and_always_says_the_move),
        cmocka_unit_test(the_lines_are_listed_as_a_tree_and_can_be_gone_to),
        cmocka_unit_test(reverse_play_has_a_history_and_bookmarks_of_its_own),
        cmocka_unit_test(two_windows_keep_each_others_names),
        cmocka_unit_test(the_timeline_leaves_the_game_alone_until_the_player_goes_there),
        cmocka_unit_test(a_solution_that_is_not_the_players_has_no_preview_until_it_is_asked_for),
        cmocka_unit_test(rows_can_be_named_and_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
