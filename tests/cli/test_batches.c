/* What scripts build on: level lists, moves from a pipe, jobs, and JSON that reads back. */
#include "support/levels.h"

#include <string.h>

#include "base/memory.h"
#include "support/program.h"
#include "support/scratch.h"

#define DEAD "#####\n#@ $#\n#.  #\n#####\n"
#define OPEN "#####\n#@$. \n#####\n"

/* Takes out what differs from run to run. */
#define UNTIMED " | sed 's/\"seconds\": [0-9]*\\.[0-9]\\{6\\}[,]/S,/'"

static void check(const char *script, const char *input, const char *out)
{
    assert_program_prints(&(Launch){.script = script, .input = input}, 0, out, "");
}

TEST(a_level_list_is_taken_in_the_order_named_and_each_level_once)
{
    static const char *const cases[][2] = {
        {"1,3,10-", "1 3 10 11 12 "}, {"-2,12-", "1 2 12 "},   {"5,2-4", "5 2 3 4 "},
        {"2-3,1-4,2", "2 3 1 4 "},    {"4 --level 7-7", "7 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text script = {0};
        text_format(&script,
                    AT_HOME "cratecrawl convert first-steps --level -12 --to sok |"
                            "cratecrawl list --level %s | awk '{ printf \"%%s \", $1 }'",
                    cases[i][0]);
        check(script.bytes, NULL, cases[i][1]);
        text_free(&script);
    }
}

TEST(moves_come_from_standard_input)
{
    char *home = scratch_new();
    scratch_write(home, "bent", BENT);
    static const char *const inputs[] = {"du\nRR\n", "du2r", "Solution 4/2\nduRR\n\n"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        assert_program_prints(
            &(Launch){.arguments = "verify ~/bent --moves -", .input = inputs[i], .home = home}, 0,
            "Level 1: valid, 4 moves, 2 pushes\n", "");
    scratch_free(home);

    /* With no SOURCE the built-in levels are meant, since the pipe is taken. */
    check(AT_HOME "cratecrawl solve --level 1 | tail -n 1 | cratecrawl verify --level 1 --moves - |"
                  "cut -d, -f1",
          NULL, "Level 1: valid\n");
    check(AT_HOME "cratecrawl dungeon --seed 1 --json --moves - >piped\n"
                  "cratecrawl dungeon --seed 1 --json --moves ul.dr | cmp - piped",
          "ul.\ndr\n", "");
}

TEST(jobs_change_neither_the_order_nor_the_answers)
{
    check(AT_HOME "cratecrawl convert first-steps loading-bay --to xsb >pack; cat >>pack\n"
                  "for jobs in 1 3 256; do\n"
                  "  { cratecrawl solve pack --json --max-positions 300 --time 60 --jobs $jobs;"
                  "    echo status $?; } 2>err$jobs" UNTIMED " >out$jobs\n"
                  "done\n"
                  "cmp out1 out3 && cmp out1 out256 && cmp err1 err3 && tail -n 1 out3\n"
                  "grep -c 'no player' err3; grep -q '\"unknown\"' out3",
          DEAD "\n#####\n# $.#\n#####\n", "status 1\n1\n");
}

TEST(jobs_go_on_past_more_levels_than_they_hold_reports_for)
{
    check(AT_HOME "yes '5#|#@$.#|5#\n' | head -n 40000 | cratecrawl solve --bfs --jobs 2 |"
                  "awk '/^Level/ && $2 == n + 1 \":\" { n++ } END { print n }'",
          NULL, "20000\n");
}

TEST(solve_keeps_its_keys_in_order_and_its_seconds_in_fixed_form)
{
    check(AT_HOME "cratecrawl solve --json" UNTIMED
                  " | sed 's/\"positions\": [0-9]*/P/; s/\"id\": \"[0-9a-f]\\{16\\}\"/I/'",
          "; Caf\xc3\xa9 1/2\n" SMALL,
          "{\"level\": 1, \"verdict\": \"solvable\", P, S, \"solution\": \"R\", \"moves\": 1, "
          "\"pushes\": 1, \"title\": \"Caf\xc3\xa9 1/2\", I}\n");
}

TEST(a_dead_verdict_names_the_targets_at_stake)
{
    /* Neither crate can leave the top wall, so the lower target can never be filled. */
    check(AT_HOME "cratecrawl solve --json | sed 's/.*\"culprits/\"culprits/; s/, \"title.*//'",
          "########\n# $ $ .#\n#@    .#\n########\n",
          "\"culprits\": [[2, 1], [4, 1]], \"targets\": [[6, 2]]\n");
}

TEST(solve_writes_sok_that_solves_the_board_from_its_start)
{
    check(AT_HOME "cratecrawl solve --to sok --after du | cratecrawl verify", BENT "\nl\n",
          "Level 1: valid, 4 moves, 2 pushes\n");
    check(AT_HOME "cratecrawl solve --to sok --optimal moves", BENT,
          BENT "\nSolution 2/2\nRR\nOptimality: Move-optimal\n\n");

    ProgramResult outcome = program_run(&(Launch){.arguments = "solve --to sok", .input = DEAD});
    assert_string_equal(outcome.out, DEAD "\n");
    assert_contains(outcome.err, "stdin:1: level 1: Not solvable");
    assert_int_equal(outcome.status, 1);
    program_result_free(&outcome);
}

TEST(every_verdict_on_a_doubtful_board_carries_its_warning)
{
    static const char *const cases[][2] = {
        {"solve", " s) (warning: this board is not enclosed"},
        {"verify", "1 push (warning: this board is not enclosed"},
        {"solve --json", "\"warning\": \"this board is not enclosed"},
        {"verify --json", "\"warning\": \"this board is not enclosed"},
        {"optimize --json", "\"warning\": \"this board is not enclosed"},
        {"list --json", "\"warning\": \"this board is not enclosed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProgramResult outcome =
            program_run(&(Launch){.arguments = cases[i][0], .input = OPEN "\nR\n"});
        assert_contains(outcome.out, cases[i][1]);
        program_result_free(&outcome);
    }
}

TEST(json_reads_back_as_the_same_levels)
{
    check(AT_HOME "cat >odd; cratecrawl convert first-steps odd --to xsb >before 2>/dev/null\n"
                  "cratecrawl list first-steps odd --json 2>/dev/null |"
                  "cratecrawl convert --to xsb >after 2>/dev/null\n"
                  "sed -n '/^; /,$p' before | grep -v ^Author >a\n"
                  "sed -n '/^; /,$p' after | grep -v ^Author | cmp - a && grep -c 'A.\"B' a",
          "; A\\\"B\n" BENT "\n; No player\n#####\n# $.#\n#####\n", "1\n");
    check(AT_HOME "make='cratecrawl generate --seed 7 --count 3 --difficulty easy'\n"
                  "$make | cratecrawl list >sok; $make --json | cratecrawl list | cmp - sok\n"
                  "grep -c '(1 solution)' sok",
          NULL, "3\n");
}

TEST(packs_are_listed_on_request_and_not_in_help)
{
    char *home = scratch_new();
    scratch_write(home, "data/cratecrawl/levels/two words.xsb", SMALL);
    ProgramResult packs = program_run(&(Launch){.arguments = "list --packs", .home = home});
    assert_contains(packs.out, "first-steps\n");
    assert_contains(packs.out, "\ntwo words\n");
    ProgramResult help = program_run(&(Launch){.arguments = "--help", .home = home});
    assert_contains(help.out, "list --packs");
    assert_null(strstr(help.out, "two words"));
    program_result_free(&packs);
    program_result_free(&help);
    scratch_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_list_is_taken_in_the_order_named_and_each_level_once),
        cmocka_unit_test(moves_come_from_standard_input),
        cmocka_unit_test(jobs_change_neither_the_order_nor_the_answers),
        cmocka_unit_test(jobs_go_on_past_more_levels_than_they_hold_reports_for),
        cmocka_unit_test(solve_keeps_its_keys_in_order_and_its_seconds_in_fixed_form),
        cmocka_unit_test(a_dead_verdict_names_the_targets_at_stake),
        cmocka_unit_test(solve_writes_sok_that_solves_the_board_from_its_start),
        cmocka_unit_test(every_verdict_on_a_doubtful_board_carries_its_warning),
        cmocka_unit_test(json_reads_back_as_the_same_levels),
        cmocka_unit_test(packs_are_listed_on_request_and_not_in_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
