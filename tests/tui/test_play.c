/* Playing piped levels: a board, some keys, and the board expected. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/game.h"
#include "support/scratch.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|Title: Room|";
static const char two_levels[] = "#####|#@$.#|#####|Title: One||######|#@$ .#|######|Title: Two|";

static void corner(Game *game, int *column, int *row)
{
    pty_locate(game->pty, "########", column, row);
}

static void click_on(Game *game, const char *text)
{
    int column, row;
    pty_locate(game->pty, text, &column, &row);
    game_click(game, column, row);
}

TEST(every_set_of_keys_moves)
{
    Game game = game_start(room, "");
    game_see(&game, "", "Level 1 of 1  Room");
    game_see(&game, "\033[A\033[C\033[B\033[D", "Moves 4");
    game_see(&game, "kljhwdsa8624", "Moves 16");
    game_see(&game, "ll", "#  @$. #");
    game_see(&game, "", "Pushes 1");
    game_see(&game, "", " 0/1");
    game_see(&game, "KL", "#     @#|#   $. #");
    game_end(&game);
}

TEST(the_wheel_undoes_and_a_paste_is_one_action)
{
    Game game = game_start(room, "");
    game_see(&game, "kl", "Moves 2");
    game_see(&game, "\033[<64;1;1M", "Moves 1");
    game_see(&game, "\033[200~rRR\033[201~", "Solved, imported");
    game_end(&game);
}

TEST(a_russian_keyboard_moves_and_an_unused_key_says_so)
{
    Game game = game_start(room, "");
    game_see(&game, "вд", "#  @$. #");
    game_see(&game, "ю", "ю does nothing here.");
    game_see(&game, "~", "~ does nothing here.");
    game_end(&game);
}

static void expect_cursor_on(Game *game, const char *text)
{
    int column, row;
    pty_locate(game->pty, text, &column, &row);
    pty_expect_cursor(game->pty, column, row);
}

TEST(the_cursor_rests_on_the_player_the_pointer_or_the_chosen_line)
{
    Game game = game_start(room, "cursor = on\n");
    expect_cursor_on(&game, "@ $");
    pty_finish_frame(game.pty);
    assert_true(pty_cursor(game.pty).visible);
    game_see(&game, "lc", "Solvable");
    expect_cursor_on(&game, "@$");
    game_see(&game, "gl", "D3: crate, 1 right.");
    expect_cursor_on(&game, "$ .");
    game_see(&game, "S", "the solver's");
    expect_cursor_on(&game, "> the solver");
    game_end(&game);
}

TEST(moves_are_narrated_if_that_is_set)
{
    Game game = game_start(room, "narrate = on\n");
    game_see(&game, "ll", "At D3. Crate at E3. Moves 2. Pushes 1.");
    game_end(&game);
}

TEST(keys_and_mouse_follow_a_turned_view)
{
    Game game = game_start(room, "");
    game_see(&game, "]", "#####|# @ #|#   #|# $ #|#   #|# . #");
    game_see(&game, "jj", "# @ #|# $ #|# . #");
    int x, y;
    pty_locate(game.pty, "#####", &x, &y);
    game_click(&game, x + 1, y + 1);
    game_see(&game, "", "#####|#@  #");
    game_see(&game, "\\", "#####|#  @#");
    game_end(&game);
}

TEST(a_tall_board_turns_itself_if_that_is_set)
{
    Text level = {0};
    text_add(&level, "###|#@#|#$#|#.#|");
    for (int row = 0; row < 30; row++)
        text_add(&level, "# #|");
    text_add(&level, "###|");
    Game game = game_start(level.bytes, "turn-to-fit = on\n");
    game_see(&game, "", ".$@#");
    game_see(&game, "h", "Solved");
    text_free(&level);
    game_end(&game);
}

TEST(the_theme_is_remembered_until_the_config_changes)
{
    Game game = game_start(room, "squares = small\n");
    game_see(&game, "VVVV", "The theme is now rogue.");
    game_launch(&game);
    game_see(&game, "", "#@.0.^.#");
    scratch_write(game.home, "config/cratecrawl/config",
                  "theme = contrast\nsquares = small\nglyphs = ascii\n");
    game_launch(&game);
    game_see(&game, "", "#@ $ . #");
    game_end(&game);
}

TEST(the_list_of_solutions_replays_the_chosen_one)
{
    Game game = game_start("#######|#@ $ .#|#     #|#######|Solution|rRR|", "");
    game_see(&game, "jklllS", "yours                             5:2");
    game_see(&game, "j\r", "Spoiler");
    game_see(&game, "\r", "3 moves, at 8 a second. The end.");
    game_see(&game, "h", "#  @$.#");
    game_end(&game);
}

TEST(a_finished_level_waits_for_a_key)
{
    Game game = game_start(two_levels, "");
    game_see(&game, "llh", "# @*#");
    game_see(&game, "", "Solved");
    game_see(&game, "\r", "Two");
    game_see(&game, "n", "the last level");
    game_see(&game, "ll ", "That was the last level");
    game_see(&game, "\033p", "Your best: 1 move, 1 push.");
    game_end(&game);
}

TEST(the_finish_compares_with_best_and_par)
{
    Game game = game_start("######|#@$ .#|#    #|######|Solution|RR|", "");
    game_see(&game, "jkll", "moves      4     -    2");
    game_see(&game, "rll", "moves      2     4    2  new best");
    game_end(&game);
}

TEST(an_unplayable_level_keeps_its_number_and_says_why)
{
    Game game = game_start("#####|#@$ #|#####||#####|#@$.#|#####|", "");
    game_see(&game, "", "1 crate but 0 targets");
    game_see(&game, "lctg", "g does nothing here");
    game_see(&game, "nl", "Solved");
    game_end(&game);
}

TEST(the_cursor_walks_and_sends_crates_in_one_step_of_undo)
{
    Game game = game_start(room, "");
    game_see(&game, "gllll\r", "#  $ + #");
    game_see(&game, "z", "Moves 0");
    game_see(&game, "\t\r", "#!!!!!!#|#@o0oO!#");
    game_see(&game, "\t\r", "Solved");
    game_see(&game, "z", "#@ $ . #");
    game_end(&game);
}

TEST(clicks_and_drags_under_xterm_and_tmux)
{
    for (int i = 0; i < 2; i++) {
        Game game = game_prepare(room, "");
        game.launch.term = i ? "tmux-256color" : "xterm-256color";
        game_launch(&game);
        int x, y;
        corner(&game, &x, &y);
        game_click(&game, x + 6, y + 3);
        game_see(&game, "", "#  $ . #|#     @#");
        game_click(&game, x + 3, y + 2);
        game_click(&game, x + 2, y + 2);
        game_see(&game, "", "# $@ . #");
        game_mouse(&game, 'M', x + 2, y + 2);
        game_mouse(&game, 'd', x + 4, y + 2);
        game_mouse(&game, 'm', x + 4, y + 2);
        game_see(&game, "", "#  @$. #");
        pty_expect_gone(game.pty, "Choose one");
        game_see(&game, "z", "# $@ . #");
        game_end(&game);
    }
}

TEST(copies_go_to_the_clipboard_and_a_file)
{
    Game game = game_start(room, "");
    game_see(&game, "llkM", "Copied the moves");
    game_see(&game, "Y", "Copied the position");
    assert_contains(pty_output(game.pty), "\033]52;c;clJ1Cg==\a");
    char *copied = scratch_read(game.home, "state/cratecrawl/copied.txt");
    assert_string_equal(copied, "########\n#  @   #\n#   $. #\n#      #\n########\n");
    free(copied);
    game_end(&game);
}

TEST(help_shows_the_keys_as_they_are_bound)
{
    Game game = game_start(room, "[keys]\nundo = F2 x\nbogus line\nhint =\n");
    game_see(&game, "", "config:4:");
    game_see(&game, "", "F2 undo");
    pty_type(game.pty, "\033");
    pty_expect_gone(game.pty, "config:4:");
    game_see(&game, "?", "F2       undo");
    game_see(&game, "\r", "F2 x            undo a move");
    game_see(&game, "", "no key          show a crate's way");
    game_see(&game, "G", "man cratecrawl");
    game_see(&game, "\033llzx", "# @$ . #");
    game_end(&game);
}

TEST(a_large_board_scrolls_in_jumps)
{
    Text level = {0};
    for (int row = 0; row < 60; row++)
        text_format(&level, "#%s%*s#|", row == 0 ? "@$." : "   ", 147, "");
    Game game = game_start(level.bytes, "");
    int x, y, jumps = 0;
    for (int step = 1, last_y = 1; step < 60; step++, last_y = y) {
        text_cut(&level, 0);
        text_format(&level, "Moves %d ", step);
        game_see(&game, "j", level.bytes);
        pty_locate(game.pty, "#@", &x, &y);
        jumps += y != last_y + 1;
    }
    assert_between(jumps, 1, 10);
    game_see(&game, "L", "@#");
    text_free(&level);
    game_end(&game);
}

TEST(squares_grow_and_shrink_with_the_window)
{
    Game game = game_prepare("####################|#@$.               #|####################|",
                             "theme = default\n");
    game.launch.locale = "C";
    game_launch(&game);
    game_see(&game, "", "####(@@)+--+ /\\");
    pty_resize(game.pty, 60, 24);
    game_see(&game, "", "##@@[]x - ");
    pty_resize(game.pty, 30, 24);
    game_see(&game, "", "#@$.");
    game_end(&game);
}

TEST(the_clock_runs_when_asked_for)
{
    Game game = game_start(room, "");
    game_see(&game, "e", "0/1  0:00");
    game_see(&game, "l", "Moves 1");
    pty_expect_gone(game.pty, "0:00");
    game_see(&game, "", "0/1  ");
    game_end(&game);
}

TEST(the_line_of_keys_can_be_clicked)
{
    Game game = game_start(two_levels, "");
    game_see(&game, "l", "Enter next");
    click_on(&game, "Enter next");
    game_see(&game, "l", "# @$.#");
    click_on(&game, "z undo");
    game_see(&game, "", "#@$ .#");
    click_on(&game, "help");
    game_see(&game, "", "can I still win?");
    click_on(&game, "Esc back");
    game_see(&game, "", "#@$ .#");
    game_end(&game);
}

TEST(the_results_leave_a_tall_board_in_view)
{
    Text level = {0};
    text_add(&level, "#####|");
    for (int row = 0; row < 18; row++)
        text_add(&level, "#   #|");
    text_add(&level, "#@$.#|#####|");
    Game game = game_start(level.bytes, "");
    game_see(&game, "l", "# @*#|#####");
    game_see(&game, "", "pushes     1");
    text_free(&level);
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_of_keys_moves),
        cmocka_unit_test(the_wheel_undoes_and_a_paste_is_one_action),
        cmocka_unit_test(a_russian_keyboard_moves_and_an_unused_key_says_so),
        cmocka_unit_test(the_cursor_rests_on_the_player_the_pointer_or_the_chosen_line),
        cmocka_unit_test(moves_are_narrated_if_that_is_set),
        cmocka_unit_test(keys_and_mouse_follow_a_turned_view),
        cmocka_unit_test(a_tall_board_turns_itself_if_that_is_set),
        cmocka_unit_test(the_theme_is_remembered_until_the_config_changes),
        cmocka_unit_test(the_list_of_solutions_replays_the_chosen_one),
        cmocka_unit_test(a_finished_level_waits_for_a_key),
        cmocka_unit_test(the_finish_compares_with_best_and_par),
        cmocka_unit_test(an_unplayable_level_keeps_its_number_and_says_why),
        cmocka_unit_test(the_cursor_walks_and_sends_crates_in_one_step_of_undo),
        cmocka_unit_test(clicks_and_drags_under_xterm_and_tmux),
        cmocka_unit_test(copies_go_to_the_clipboard_and_a_file),
        cmocka_unit_test(help_shows_the_keys_as_they_are_bound),
        cmocka_unit_test(a_large_board_scrolls_in_jumps),
        cmocka_unit_test(squares_grow_and_shrink_with_the_window),
        cmocka_unit_test(the_clock_runs_when_asked_for),
        cmocka_unit_test(the_line_of_keys_can_be_clicked),
        cmocka_unit_test(the_results_leave_a_tall_board_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
