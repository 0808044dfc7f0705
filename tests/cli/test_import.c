/* import, and export as its inverse. */
#include "support/levels.h"

#include <stdlib.h>

#include "support/refusal.h"
#include "support/scratch.h"

static void check(const char *home, const char *arguments, const char *input, const char *out)
{
    assert_program_prints(&(Launch){.arguments = arguments, .input = input, .home = home}, 0, out,
                          "");
}

/* The output of a script that must succeed, for the caller to free. */
static char *output_of(const char *home, const char *script, const char *input)
{
    ProgramResult outcome = program_run(&(Launch){.script = script, .input = input, .home = home});
    assert_int_equal(outcome.status, 0);
    free(outcome.err);
    return outcome.out;
}

TEST(the_summary_counts_each_result)
{
    char *home = scratch_new();
    check(home, "import -", BENT "\nduRR\n\nSavegame\ndu\n",
          "1 solution: 1 new, 0 better, 0 kept, 0 invalid\n"
          "1 saved game: 1 new, 0 better, 0 kept, 0 invalid\n");
    assert_program_prints(&(Launch){.arguments = "import",
                                    .input = BENT "\nduRR\n\nSolution\nRR\n\nSolution\nl\n",
                                    .home = home},
                          1, "3 solutions: 0 new, 1 better, 1 kept, 1 invalid\n",
                          "cratecrawl: stdin:13: level 1: move 1 (l) walks into a wall\n");
    scratch_free(home);
}

TEST(json_has_an_object_for_each_solution_and_the_summary_is_a_message)
{
    assert_program_prints(
        &(Launch){.arguments = "import - --json", .input = SMALL "\nSolution (aided)\nR\n"}, 0,
        "{\"level\": 1, \"result\": \"new\", \"stored\": true, \"saved_game\": false, \"moves\": "
        "1, \"pushes\": 1, "
        "\"provenance\": \"aided\", \"problem\": null, \"file\": \"stdin\", \"line\": 6}\n",
        "cratecrawl: 1 solution: 1 new, 0 better, 0 kept, 0 invalid\n");
}

TEST(bare_moves_find_their_level_which_then_counts_as_solved)
{
    char *home = scratch_new();
    scratch_write(home, "pack", SMALL "\n" BENT);
    scratch_write(home, "good", "duRR\n");
    scratch_write(home, "bad", "lllL\n");
    char *out = output_of(home,
                          AT_HOME "cratecrawl import good pack bad --json | cut -d, -f1-2\n"
                                  "cratecrawl list pack --json | sed 's/.*\"solved\": //; s/,.*//'",
                          NULL);
    assert_string_equal(out, "{\"level\": 2, \"result\": \"new\"\n"
                             "{\"level\": null, \"result\": \"invalid\"\nfalse\ntrue\n");
    free(out);
    assert_program_refuses(&(Launch){.arguments = "import ~/good", .home = home}, "no board");
    scratch_free(home);
}

TEST(matching_moves_to_a_built_in_pack_does_not_solve_the_rest_of_it)
{
    check(NULL, "import first-steps -", "rRRR\n",
          "1 solution: 1 new, 0 better, 0 kept, 0 invalid\n");
}

TEST(it_needs_a_source_and_somewhere_to_save)
{
    assert_program_refuses(&(Launch){.arguments = "import"}, "import needs a SOURCE");
    ProgramResult outcome =
        program_run(&(Launch){.arguments = "import -",
                              .input = SMALL "\nR\n",
                              .environment = {"XDG_STATE_HOME=/dev/null/state"}});
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "not imported: the solutions of 1 level could not be saved");
    assert_int_equal(outcome.status, 2);
    program_result_free(&outcome);
}

#define SOLVED BENT "\nSolution 4/2 (imported)\nduRR\n\nSolution 2/2 (aided)\nRR\n\n"
#define GAMES "Savegame (aided)\ndu*R\n\nSnapshot (kept line) (imported)\nRld*\n\n"
#define STARTED "######\n#@ $.#\n######\n\nSavegame (imported)\nr*\n\n"

TEST(what_is_exported_comes_back_whole)
{
    char *home = scratch_new();
    free(output_of(home, AT_HOME "tee pack | cratecrawl import -", SOLVED GAMES STARTED));
    check(home, "export", NULL, "1\n\n" SOLVED);
    check(home, "export ~/pack --games", NULL, SOLVED GAMES STARTED);
    scratch_free(home);
}

TEST(a_solution_is_exported_for_a_turned_board)
{
    char *out = output_of(NULL,
                          AT_HOME "tee pack | cratecrawl import - >/dev/null\n"
                                  "cratecrawl convert pack --turn 180 --to xsb | cratecrawl export",
                          SMALL "\nR\n");
    assert_string_equal(out, "#####\n#.$@#\n#####\n\nSolution 1/1 (imported)\nL\n\n");
    free(out);
}

#define INPUTS "tests/formats/inputs/"

TEST(moves_in_a_file_of_their_own_find_their_levels)
{
    static const char both[] = "2 solutions: 2 new, 0 better, 0 kept, 0 invalid\n";
    check(NULL, "import " INPUTS "beside/porch.xsb " INPUTS "beside/porch.xsb.solutions.json", NULL,
          both);
    check(NULL, "import " INPUTS "two.sok " INPUTS "one-per-line.lurd", NULL, both);
    check(NULL, "import " INPUTS "two.sok -", "level,moves\nA,rR\nB,rRR\n", both);
    assert_program_prints(
        &(Launch){.arguments = "import " INPUTS "two.sok -", .input = "rR\nrRRR\n"}, 1,
        "2 solutions: 1 new, 0 better, 0 kept, 1 invalid\n",
        "cratecrawl: stdin:2: the moves solve none of the levels given\n");
}

TEST(a_jump_may_be_written_as_its_square)
{
    char *home = scratch_new();
    check(home, "import " INPUTS "reverse-from-square.txt", NULL,
          "2 saved games: 2 new, 0 better, 0 kept, 0 invalid\n");
    char *out = output_of(home, "$CRATECRAWL export --games", NULL);
    assert_contains(out, "Savegame (imported)\nR*\n\nSnapshot (imported)\n[rrr]L*\n");
    free(out);
    scratch_free(home);
}

TEST(what_is_not_stored_is_not_called_kept)
{
    char *home = scratch_new();
    check(home, "import " INPUTS "25-solutions.sok", NULL,
          "25 solutions: 1 new, 0 better, 19 kept, 0 invalid, 5 not stored\n"
          "Not stored: yours were as good, or the level was full at 20 solutions.\n");
    char *out = output_of(home, "$CRATECRAWL export | $CRATECRAWL verify | grep -c valid", NULL);
    assert_string_equal(out, "20\n");
    free(out);
    scratch_free(home);
}

/* Each line is some steps to and fro, and then one that no other line has there. */
TEST(every_bookmark_and_kept_line_comes_back_as_what_it_was)
{
    Text typed = {0};
    for (int line = 0; line < 26; line++) {
        for (int i = 0; i <= line; i++)
            text_add(&typed, "du");
        text_add(&typed, line < 10 ? "r\nbookmark\nrestart\n" : line < 25 ? "r\nrestart\n" : "r\n");
    }
    text_add(&typed, "reverse\nrrrL\nrestart\ndrrruL\n");
    char *home = scratch_new();
    scratch_write(home, "hall", "########\n#@$  . #\n#      #\n########\n");
    char *out = output_of(
        home,
        AT_HOME
        "cratecrawl hall --lines >said && exec </dev/null && cratecrawl export --games >one &&"
        " export XDG_STATE_HOME=\"$HOME/other\" && cratecrawl import one && "
        "cratecrawl import one &&"
        " cratecrawl export --games | sed 's/ (imported)//' | diff one - && grep "
        "-c '(bookmark' one",
        typed.bytes);
    assert_string_equal(out, "28 saved games: 28 new, 0 better, 0 kept, 0 invalid\n"
                             "28 saved games: 0 new, 0 better, 28 kept, 0 invalid\n10\n");
    free(out);
    text_free(&typed);
    scratch_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_summary_counts_each_result),
        cmocka_unit_test(json_has_an_object_for_each_solution_and_the_summary_is_a_message),
        cmocka_unit_test(bare_moves_find_their_level_which_then_counts_as_solved),
        cmocka_unit_test(matching_moves_to_a_built_in_pack_does_not_solve_the_rest_of_it),
        cmocka_unit_test(it_needs_a_source_and_somewhere_to_save),
        cmocka_unit_test(what_is_exported_comes_back_whole),
        cmocka_unit_test(a_solution_is_exported_for_a_turned_board),
        cmocka_unit_test(moves_in_a_file_of_their_own_find_their_levels),
        cmocka_unit_test(a_jump_may_be_written_as_its_square),
        cmocka_unit_test(what_is_not_stored_is_not_called_kept),
        cmocka_unit_test(every_bookmark_and_kept_line_comes_back_as_what_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
