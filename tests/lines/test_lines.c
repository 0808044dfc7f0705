/* --lines, as a script or a screen reader meets it. */
#include "support/testing.h"

#include <string.h>

#include "support/game.h"
#include "support/scratch.h"

static const char room[] = "########\n#      #\n#@ $ . #\n#      #\n########\n";

static void expect_answer(const char *home, const char *arguments, const char *input,
                          const char *words)
{
    ProgramResult outcome = program_run(
        &(Launch){.arguments = arguments, .input = input, .home = home, .term = "dumb"});
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, words);
    assert_string_equal(outcome.err, "");
    for (const char *at = outcome.out; *at; at++)
        assert_true(*at == '\n' || (unsigned char)*at >= ' ');
    assert_int_equal(outcome.out[strlen(outcome.out) - 1], '\n');
    program_result_free(&outcome);
}

TEST(it_answers_in_plain_lines_and_saves_at_the_end_of_input)
{
    char *home = scratch_new();
    expect_answer(home, "first-steps --lines", "right\r\n\n  CHECK  \nr",
                  "Solvable: every crate can still get home.\nAt D2.");
    expect_answer(home, "first-steps --lines", "\033[2Jbogus\n", "Not understood: ");
    expect_answer(home, "first-steps --lines", "quit\nr\n", "Moves 2.");
    expect_answer(home, "first-steps --lines", "help\n", "undo: undo a move.");
    expect_answer(home, "first-steps --lines", "2r\nnext\n", "Level 2 of 12");
    expect_answer(home, "dungeon --seed 7 --lines", "check\n", "Floor 1. Hearts 3.");
    scratch_free(home);
}

TEST(it_shares_saves_with_the_screen)
{
    Game game = game_start(room, "");
    game_see(&game, "ll", "Moves 2");
    pty_type(game.pty, "q");
    game_expect_exit(&game);
    scratch_write(game.home, "room.xsb", room);
    ProgramResult outcome = program_run(&(Launch){
        .script = "echo r | \"$CRATECRAWL\" --lines \"$HOME/room.xsb\"", .home = game.home});
    assert_contains(outcome.out, "That took 3 moves");
    program_result_free(&outcome);
    game_launch(&game);
    game_see(&game, "", "Your best: 3 moves");
    game_end(&game);
}

TEST(each_answer_is_finished_before_the_next_line_is_read)
{
    Pty *pty = pty_start(&(Launch){.arguments = "first-steps --lines", .term = "dumb"});
    pty_expect(pty, "Type moves as");
    pty_type(pty, "check\n");
    pty_expect(pty, "Solvable");
    pty_type(pty, "\004");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
}

TEST(the_levels_cannot_come_from_where_the_commands_do)
{
    ProgramResult outcome = program_run(&(Launch){.arguments = "- --lines", .input = room});
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "--lines reads commands from standard input");
    program_result_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_answers_in_plain_lines_and_saves_at_the_end_of_input),
        cmocka_unit_test(it_shares_saves_with_the_screen),
        cmocka_unit_test(each_answer_is_finished_before_the_next_line_is_read),
        cmocka_unit_test(the_levels_cannot_come_from_where_the_commands_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
