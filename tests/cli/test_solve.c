/* `cratecrawl solve`, as a script sees it. */
#include "support/testing.h"

#include "support/program.h"

#define CORRIDOR "#######\n#@ $ .#\n#######\n\n"
#define CORNERED "#####\n#$@.#\n#####\n\n"
#define NO_PLAYER "#####\n# $.#\n#####\n\n"
#define THREE_CRATES "########\n#  #   #\n# $  $ #\n#@ ##$ #\n# ..  .#\n########\n\n"

static void check(const char *arguments, const char *input, int status, const char *out,
                  const char *err)
{
    ProgramResult outcome = program_run(&(Launch){.arguments = arguments, .input = input});
    assert_contains(outcome.out, out);
    assert_contains(outcome.err, err);
    assert_int_equal(outcome.status, status);
    program_result_free(&outcome);
}

TEST(a_solvable_level_gives_its_solution)
{
    check("solve", CORRIDOR, 0, "Level 1: Solvable in 3 moves, 2 pushes", "");
    check("solve --json --bfs", CORRIDOR, 0, "\"solution\": \"rRR\", \"moves\": 3, \"pushes\": 2",
          "");
    check("solve --json --optimal moves", THREE_CRATES, 0, "\"moves\": 21,", "");
}

TEST(a_dead_level_gives_its_reason_and_culprits)
{
    check("solve", CORNERED, 1, "Not solvable: a crate can no longer reach any target, at [1, 1]",
          "");
    check("solve --json", CORRIDOR CORNERED, 1, "{\"level\": 2, \"verdict\": \"dead\",", "");
    check("solve --json", CORNERED, 1, "\"culprits\": [[1, 1]]", "");
}

TEST(after_answers_for_the_position_reached)
{
    check("solve --json --after rr", CORRIDOR, 0, "\"solution\": \"R\", \"moves\": 1,", "");
    check("solve --json --after 3r", CORRIDOR, 0, "\"solution\": \"\", \"moves\": 0,", "");
    check("solve --after rU", THREE_CRATES, 1, "Not solvable", "");
    check("solve --json --after ru", CORRIDOR, 1, "\"verdict\": \"invalid\"", "move 2 of --after");
}

TEST(a_no_outranks_a_spent_budget)
{
    check("solve --json --max-positions 2", THREE_CRATES, 3,
          "\"verdict\": \"unknown\", \"positions\": 2,", "");
    check("solve --max-positions 2", THREE_CRATES CORNERED THREE_CRATES, 1, "Level 3: Unknown", "");
}

TEST(an_unplayable_level_keeps_its_number)
{
    check("solve --json", NO_PLAYER CORRIDOR, 1, "{\"level\": 2, \"verdict\": \"solvable\"",
          ":1: level 1: no player");
}

TEST(of_the_solutions_with_fewest_moves_it_gives_one_with_fewest_pushes)
{
    ProgramResult outcome = program_run(
        &(Launch){.arguments = "solve tests/formats/inputs/tie.xsb --optimal moves --time 60"});
    assert_contains(outcome.out, "70 moves, 24 pushes");
    program_result_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solvable_level_gives_its_solution),
        cmocka_unit_test(a_dead_level_gives_its_reason_and_culprits),
        cmocka_unit_test(after_answers_for_the_position_reached),
        cmocka_unit_test(a_no_outranks_a_spent_budget),
        cmocka_unit_test(an_unplayable_level_keeps_its_number),
        cmocka_unit_test(of_the_solutions_with_fewest_moves_it_gives_one_with_fewest_pushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
