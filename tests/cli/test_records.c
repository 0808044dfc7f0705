/* Two bests, finer counts, names, dates and titles, as scripts see them. */
#include "support/levels.h"

#include "support/program.h"

#define ROOM "########\n#      #\n# @$ . #\n#      #\n#   #  #\n########\n"
#define NAMED                                                                                      \
    "Three ways\n\n" ROOM "\nMy first try, 2009\nurlldrRR\n\nSolution/Moves\nRR\nDate: "           \
    "2011-03-04\n"
#define TWO_BESTS                                                                                  \
    " #######\n## .$. #\n#  $$@ #\n# #  ###\n#    #\n#.####\n###\n\n"                              \
    "Solution\nuLDLddrUdllluuRuRDDrdLLruuuRDrruLLdllldDrrrUluRurrdLLddllluuruRRddlU\n\n"           \
    "Solution\nuLDLddlluuRuRDrruLdlllddrrrUdllluurrDrdLLruulldDuurrRurrdLLddllluuruRRddlU\n"
#define LEVELS "data/cratecrawl/levels"

static void check(const char *script, const char *input, const char *part)
{
    ProgramResult result = program_run(&(Launch){.script = script, .input = input});
    assert_contains(result.out, part);
    program_result_free(&result);
}

TEST(the_two_bests_are_each_a_real_solutions)
{
    check(AT_HOME "cat >a.sok; cratecrawl list a.sok --json", TWO_BESTS,
          "\"best_by_moves\": null, \"best_by_pushes\": null");
    check(AT_HOME "cat >a.sok; cratecrawl import a.sok; cratecrawl list a.sok --json", TWO_BESTS,
          "\"best_by_moves\": [68, 22], \"best_by_pushes\": [74, 18]");
    check(AT_HOME "cat >a.sok; cratecrawl import a.sok; echo levels | cratecrawl --lines a.sok",
          TWO_BESTS, "Best 68 moves, 22 pushes (imported); by pushes 74:18 (imported).");
}

/* The second crate is pushed between two pushes of the first. */
TEST(the_finer_counts_go_by_what_the_moves_do_and_not_by_their_case)
{
    static const char level[] =
        "########\n#      #\n#@$   .#\n#   .  #\n#   $  #\n#      #\n########\n";
    check("$CRATECRAWL verify --json --moves rrdddruluurr", level,
          "\"box_lines\": 3, \"box_changes\": 3, \"pushing_sessions\": 3, \"player_lines\": 7");
    check("$CRATECRAWL optimize --json", SMALL,
          "\"box_lines\": 1, \"box_changes\": 1, \"pushing_sessions\": 1, \"player_lines\": 1");
}

TEST(names_and_dates_come_back_through_any_number_of_imports)
{
    check(AT_HOME
          "cratecrawl import - >log; exec </dev/null; cratecrawl export >a.sok; rm -r state\n"
          "cratecrawl import - <a.sok >log; cratecrawl export | cmp - a.sok && cat a.sok",
          NAMED,
          "Solution/Moves\nRR\nComment:\nDate: 2011-03-04\nComment-End:\n\nMy first try, "
          "2009\nurlldrRR\n");
    check(AT_HOME
          "cat >a.xsb; printf 'u\\nname The corner\\n' | cratecrawl --lines a.xsb\n"
          "cratecrawl export --games </dev/null >b.sok; rm -r state; cratecrawl import b.sok\n"
          "echo history | cratecrawl --lines a.xsb",
          ROOM, "Bookmark 1, The corner: at move 1");
}

TEST(a_bare_export_gives_each_level_its_title_and_collection)
{
    check(
        AT_HOME
        "cat >gone.xsb; printf 'r\\nnext\\nrr\\n' | cratecrawl --lines gone.xsb >log; rm gone.xsb\n"
        "cratecrawl export </dev/null | grep -E '^(Bent|1|Collection)' | sort",
        SMALL "\n; Bent\n" BENT, "1\nBent\nCollection: gone\nCollection: gone\n");
}

TEST(a_name_that_the_browser_shows_works_on_the_command_line)
{
#define INSTALL AT_HOME "mkdir -p " LEVELS "/a/deep " LEVELS "/b; cat >" LEVELS "/a/deep/one.sok\n"
    static const char pack[] = "Collection: The Real Title\n\n; Only\n" SMALL;
    check(INSTALL
          "for name in one a/deep/one 'the real title' 'First Steps' 'all built-in levels'\n"
          "do cratecrawl list \"$name\" | wc -l; done | tr -d ' '",
          pack, "1\n1\n1\n12\n204\n");
    check(INSTALL "cp " LEVELS "/a/deep/one.sok " LEVELS "/b; cratecrawl list one 2>&1", pack,
          "one: 2 packs are called that; name one, such as 'b/one' or 'a/deep/one'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_bests_are_each_a_real_solutions),
        cmocka_unit_test(the_finer_counts_go_by_what_the_moves_do_and_not_by_their_case),
        cmocka_unit_test(names_and_dates_come_back_through_any_number_of_imports),
        cmocka_unit_test(a_bare_export_gives_each_level_its_title_and_collection),
        cmocka_unit_test(a_name_that_the_browser_shows_works_on_the_command_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
