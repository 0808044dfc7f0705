/* convert: turning, mirroring, and leaving out repeats. */
#include "support/levels.h"

#include "support/program.h"

static void check(const char *arguments, const char *input, const char *out)
{
    assert_program_prints(&(Launch){.arguments = arguments, .input = input}, 0, out, "");
}

TEST(a_turn_is_clockwise_and_the_mirror_comes_after_it)
{
    static const char board[] = "#####\n#@$.#\n# ###\n###\n\ndur\n";
    check("convert --to sok --turn 90", board, "####\n# @#\n##$#\n #.#\n ###\n\nSolution\nlrD\n\n");
    check("convert --to sok --mirror", board, "#####\n#.$@#\n### #\n  ###\n\nSolution\nduL\n\n");
    check("convert --to sok --mirror --turn 90", board,
          "####\n#@ #\n#$##\n#.#\n###\n\nSolution\nrlD\n\n");
    check("convert --to xsb --turn 270", board, "###\n#.#\n#$##\n#@ #\n####\n\n");
}

TEST(saved_games_and_reverse_games_turn_too)
{
    ProgramResult outcome = program_run(&(Launch){.arguments = "convert --to sok --turn 180",
                                                  .input = BENT "\nSavegame\ndu*R\n\n[rr]L*L\n"});
    assert_contains(outcome.out, "\nud*L\n");
    assert_contains(outcome.out, "\n[ll]R*R\n");
    program_result_free(&outcome);
}

TEST(an_unplayable_board_turns_and_is_reported)
{
    assert_program_prints(
        &(Launch){.arguments = "convert --to xsb --turn 180", .input = "#####\n# $.#\n#####\n"}, 1,
        "#####\n#.$ #\n#####\n\n", "cratecrawl: stdin:1: level 1: no player\n");
}

TEST(every_orientation_keeps_solutions_and_ids_and_can_be_undone)
{
    static const char script[] =
        AT_HOME "cratecrawl convert --to sok >pack\n"
                "ids() { cratecrawl list --json \"$1\" | sed 's/.*\"id\": //'; }\n"
                "ids pack >ids; cratecrawl verify pack >scores\n"
                "undo() {\n"
                "  cratecrawl convert pack --to sok $1 >turned && ! cmp -s turned pack &&\n"
                "  ids turned | cmp - ids && cratecrawl verify turned | cmp - scores &&\n"
                "  cratecrawl convert turned --to sok $2 | cmp - pack && printf .\n"
                "}\n"
                "undo --turn=90 --turn=270; undo --turn=180 --turn=180; undo --turn=270 --turn=90\n"
                "for turn in '' --turn=90 --turn=180 --turn=270; do\n"
                "  undo \"--mirror $turn\" \"--mirror $turn\"\n"
                "done";
    assert_program_prints(&(Launch){.script = script}, 0, ".......", "");
}

#define REPEATS                                                                                    \
    "; First\n#####\n#@$.#\n# ###\n###\n\nR\n\n"                                                   \
    "; Other\n" SMALL "\n"                                                                         \
    "; Mirrored, and the player elsewhere\n#####\n#.$ #\n###@#\n  ###\n\nuL\n\n"                   \
    "; Decorated\n#######\n#@$.#*#\n# #####\n###\n\nduR\n\nl\n"

TEST(unique_keeps_the_first_of_each_puzzle_with_the_solutions_of_all)
{
    check("convert --to sok --unique", REPEATS,
          "First\n\n#####\n#@$.#\n# ###\n###\n\nSolution\nR\n\nSolution\nduR\n\n"
          "Other\n\n" SMALL "\n");
}

TEST(unique_looks_only_at_the_chosen_levels_in_their_order)
{
    check("convert --to xsb --unique --level 4,3", REPEATS,
          "; Decorated\n#######\n#@$.#*#\n# #####\n###\n\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_clockwise_and_the_mirror_comes_after_it),
        cmocka_unit_test(saved_games_and_reverse_games_turn_too),
        cmocka_unit_test(an_unplayable_board_turns_and_is_reported),
        cmocka_unit_test(every_orientation_keeps_solutions_and_ids_and_can_be_undone),
        cmocka_unit_test(unique_keeps_the_first_of_each_puzzle_with_the_solutions_of_all),
        cmocka_unit_test(unique_looks_only_at_the_chosen_levels_in_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
