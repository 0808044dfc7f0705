/* The history, labels, rulers, panning, the command line, settings and help, on a terminal. */
#include "support/levels.h"

#include "support/game.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|";

static void click_on(Game *game, const char *text, int further)
{
    int column, row;
    pty_locate(game->pty, text, &column, &row);
    game_click(game, column + further, row);
}

TEST(a_review_is_told_by_shape_and_the_timeline_takes_the_mouse)
{
    Game game = game_start(room, "");
    game_see(&game, "llmjlkhh!", "Lost at move 5");
    pty_expect(game.pty, "═xxx");
    pty_expect(game.pty, "└ bookmark 1");
    game_see(&game, "b", "move 4 of 7");
    click_on(&game, "══", 0);
    pty_expect(game.pty, "move 0 of 7");
    click_on(&game, "bookmark 1", 0);
    game_see(&game, "nHere\r", "bookmark 1, Here");
    game_see(&game, "\r", "At bookmark 1, Here.");
    game_end(&game);
}

TEST(labels_take_the_keys_that_would_otherwise_be_commands)
{
    Game game = game_start("#########|#       #|#@$    .#|#       #|#########|", "");
    game_see(&game, "x", "#@a    .#");
    game_see(&game, "a", "#@0bcdea#");
    game_see(&game, "e", "#    @$.#");
    game_end(&game);
}

TEST(rulers_come_with_a_message_that_names_a_square)
{
    Game game = game_start(room, "");
    game_see(&game, "lljlkc", "   ABCDEFGH| 1 ########| 2 #   X  #");
    pty_type(game.pty, "z");
    pty_expect_gone(game.pty, "ABCDEFGH");
    game_end(&game);
}

TEST(a_tall_board_is_panned_without_a_move)
{
    Text rows = {0};
    text_add(&rows, "#######|#@$.  #|");
    for (int i = 0; i < 28; i++)
        text_add(&rows, "#     #|");
    text_add(&rows, "#*   *#|#######|");
    Game game = game_start(rows.bytes, "");
    click_on(&game, "↓", 0);
    pty_expect(game.pty, "#*   *#");
    game_see(&game, "\033[6~", "no more of the board");
    game_see(&game, "\033[5~", "#@$.  #");
    game_see(&game, "\033[6~j", "Moves 1 ");
    pty_expect(game.pty, "#@    #");
    game_end(&game);
    text_free(&rows);
}

TEST(the_command_line_completes_and_takes_what_lines_take)
{
    Game game = game_start(room, "");
    pty_type(game.pty, ":\r"); /* an empty line does nothing */
    game_see(&game, ":re", "redo  redo-push  redraw");
    game_see(&game, "\025sen\t", ":send ");
    game_see(&game, "d3 e3\r", "#  @$. #");
    game_see(&game, ":jump 1\r", "# @$ . #");
    game_see(&game, ":clock\r", "The clock is on.");
    game_see(&game, ":packs\r", "first-steps");
    game_see(&game, ":pack first-steps\r", "Level 1 of 12");
    game_see(&game, ":dungeon\r", "Floor");
    pty_type(game.pty, ":quit\r");
    game_expect_exit(&game);
    game_end(&game);
}

TEST(what_is_set_on_the_settings_screen_is_remembered)
{
    Game game = game_start(room, "");
    game_see(&game, ",", "Check after each push   off");
    click_on(&game, "Check after", 0);
    pty_expect(game.pty, "Solvable");
    pty_type(game.pty, "q");
    game_expect_exit(&game);
    game_launch(&game);
    game_see(&game, ",", "Check after each push   on");
    game_end(&game);
}

TEST(the_first_page_of_help_has_only_the_everyday_keys)
{
    Game game = game_start(room, "");
    game_see(&game, "?", "That is all you need");
    pty_finish_frame(game.pty);
    assert_true(pty_find(game.pty, "quit; nothing is lost", NULL, NULL));
    assert_false(pty_find(game.pty, "Moving", NULL, NULL));
    game_see(&game, "\r", "Taking back");
    game_end(&game);
}

TEST(a_list_can_be_filtered_and_ordered)
{
    Game game =
        game_start("; Pear\n" SMALL "\n; Fig\n" BENT "\n; Apple\n######\n#@ $.#\n######\n", "");
    game_see(&game, "lof", "2  Fig|3  Apple");
    pty_expect_gone(game.pty, "Pear");
    game_see(&game, "r", "3  Apple|2  Fig");
    game_see(&game, "\r", "Level 3 of 3");
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_is_told_by_shape_and_the_timeline_takes_the_mouse),
        cmocka_unit_test(labels_take_the_keys_that_would_otherwise_be_commands),
        cmocka_unit_test(rulers_come_with_a_message_that_names_a_square),
        cmocka_unit_test(a_tall_board_is_panned_without_a_move),
        cmocka_unit_test(the_command_line_completes_and_takes_what_lines_take),
        cmocka_unit_test(what_is_set_on_the_settings_screen_is_remembered),
        cmocka_unit_test(the_first_page_of_help_has_only_the_everyday_keys),
        cmocka_unit_test(a_list_can_be_filtered_and_ordered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
