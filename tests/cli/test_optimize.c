/* optimize, and the optimizer's part in solve. */
#include "support/levels.h"

#include <signal.h>

#include "support/pty.h"

static ProgramResult run(const char *arguments, const char *input, int status)
{
    const ProgramResult outcome = program_run(&(Launch){.arguments = arguments, .input = input});
    assert_int_equal(outcome.status, status);
    return outcome;
}

static void check_prints(const char *arguments, const char *input, int status, const char *part)
{
    ProgramResult outcome = run(arguments, input, status);
    assert_contains(outcome.out, part);
    program_result_free(&outcome);
}

TEST(it_starts_from_the_given_moves_then_the_best_in_the_file_then_its_own)
{
    static const char solved[] = BENT "\ndududuRR\n\nSolution\nduRR\n\nSavegame\nR\n";
    check_prints("optimize --json --moves duduRR", solved, 0,
                 "{\"level\": 1, \"solution\": \"RR\", \"moves\": 2, \"pushes\": 2, "
                 "\"from_moves\": 6, \"from_pushes\": 2, \"optimal\": true, \"seconds\": 0.");
    check_prints("optimize --json", solved, 0, "\"from_moves\": 4, ");
    check_prints("optimize --json", BENT, 0, "\"solution\": \"RR\"");
}

/* Its fewest moves are 33, with 12 pushes. Its fewest pushes are 10. */
#define TRADE_OFF "  #####\n###  @#\n#   ..#\n# $$  #\n##  ###\n #  #\n ####\n"

TEST(by_chooses_the_count_to_cut)
{
    check_prints("optimize --json", TRADE_OFF, 0, "\"moves\": 33, \"pushes\": 12,");
    check_prints("optimize --json --by pushes", TRADE_OFF, 0, "\"pushes\": 10, \"from_moves");
}

TEST(a_shortened_solution_is_marked_as_a_programs_and_another_keeps_its_title)
{
    ProgramResult outcome = run("optimize", BENT "\nMine\nduRR\n", 0);
    assert_contains(outcome.out, BENT "\nSolution 2/2\nRR\n");
    assert_contains(outcome.out, "Optimality: Move-optimal\n");
    assert_contains(outcome.out, "Shortened from 4/2\n");
    program_result_free(&outcome);
    check_prints("optimize", BENT "\nMy solution\nrr\n", 0, "\nMy solution\nRR\n");
}

TEST(a_level_without_a_solution_is_kept_and_reported)
{
    ProgramResult outcome = run("optimize --moves l", BENT, 1);
    assert_string_equal(outcome.out, BENT "\n");
    assert_contains(outcome.err, "stdin:1: level 1: move 1 (l) walks into a wall");
    program_result_free(&outcome);
    check_prints("optimize --json", "#####\n#@ $#\n#.  #\n#####\n", 1,
                 "\"solution\": null, \"moves\": null");
    check_prints("optimize --json --max-positions 1", TRADE_OFF, 3, "out of positions");
}

TEST(the_fewest_pushes_come_without_wasted_moves)
{
    /* One solution has both the fewest moves and the fewest pushes. */
    check_prints("solve --optimal pushes",
                 "  ####\n  #  ###\n###@$  #\n#   $  #\n# .. ###\n##   #\n #####\n", 0,
                 "Solvable in 27 moves, 10 pushes");
}

/* Far too large to prove anything about, with a solution that wastes its first two moves. */
#define ENDLESS "30#|#@27-#|#-13($-)-#|#28-#|#-13(.-)-#|#28-#|30#\n\nrl13(rDDuur)\n\n"

TEST(ctrl_c_prints_the_best_so_far_for_every_level)
{
    /* The line for the first level shows that the program is ready for the signal. */
    Pty *pty = pty_start(&(Launch){.arguments = "optimize --json --time 1000",
                                   .input = SMALL "\n" ENDLESS ENDLESS,
                                   .columns = 400});
    pty_expect(pty, "\"level\": 1");
    pty_signal(pty, SIGINT);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "{\"level\": 2, \"solution\": \"");
    assert_contains(pty_output(pty), "{\"level\": 3, \"solution\": \"");
    assert_contains(pty_output(pty), "interrupted");
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_from_the_given_moves_then_the_best_in_the_file_then_its_own),
        cmocka_unit_test(by_chooses_the_count_to_cut),
        cmocka_unit_test(a_shortened_solution_is_marked_as_a_programs_and_another_keeps_its_title),
        cmocka_unit_test(a_level_without_a_solution_is_kept_and_reported),
        cmocka_unit_test(the_fewest_pushes_come_without_wasted_moves),
        cmocka_unit_test(ctrl_c_prints_the_best_so_far_for_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
