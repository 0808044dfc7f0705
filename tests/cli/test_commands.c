/* The command line, through the real program: what it prints, and its exit status. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/records/progress.h"
#include "support/pty.h"
#include "support/refusal.h"
#include "support/scratch.h"

#define NO_BESTS "\"best_by_moves\": null, \"best_by_pushes\": null"
#define ONE_LINE                                                                                   \
    "\"box_lines\": 1, \"box_changes\": 1, \"pushing_sessions\": 1, \"player_lines\": 1"
#define SMALL_ID "24ab6ca59bdea819" /* scripts keep ids, so this must never change */
#define NO_PLAYER "#####\n# $.#\n#####\n"

static void check(const char *arguments, const char *input, int status, const char *out)
{
    assert_program_prints(&(Launch){.arguments = arguments, .input = input}, status, out, "");
}

TEST(every_command_has_help_that_fits_and_a_version)
{
    static const char *const commands[] = {"",       "play",     "dungeon", "solve",
                                           "verify", "list",     "convert", "generate",
                                           "export", "optimize", "import",  "nests"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Text text = {0};
        text_format(&text, "%s --version", commands[i]);
        check(text.bytes, NULL, 0, "cratecrawl " CRATECRAWL_VERSION "\n");
        text_cut(&text, strlen(commands[i]));
        text_add(&text, " --help");
        ProgramResult outcome = program_run(&(Launch){.arguments = text.bytes});
        assert_int_equal(outcome.status, 0);
        text_cut(&text, 0);
        text_format(&text, "usage: cratecrawl %s", commands[i]);
        assert_contains(outcome.out, text.bytes);
        for (const char *line = outcome.out; *line; line = strchr(line, '\n') + 1)
            assert_between(strcspn(line, "\n"), 0, 79);
        program_result_free(&outcome);
        text_free(&text);
    }
}

TEST(bad_usage_gets_one_line_and_status_2)
{
    static const char *const cases[][2] = {
        {"--colour", "unknown option '--colour'"},
        {"list -x", "unknown option '-x'"},
        {"list --bfs", "see 'cratecrawl list --help'"},
        {"list --json=yes", "takes no value"},
        {"solve --level", "needs a value"},
        {"solve --level 0", "from 1"},
        {"solve --level 3-2", "the lower first"},
        {"solve --level 1x", "'1x'"},
        {"solve --level 1-2", "no level 2: the last is 1"},
        {"list --level 2-", "no level 2: the last is 1"},
        {"list --level 1,5,1", "no level 5"},
        {"list --level -", "'-' is not a list"},
        {"list --level 1,", "'1,' is not a list"},
        {"list --level ,1", "',1' is not a list"},
        {"list --level 1-1-1", "'1-1-1' is not a list"},
        {"list --level ''", "'' is not a list"},
        {"list --packs first-steps", "no SOURCE"},
        {"--level 2", "no level 2: the last is 1"},
        {"solve --jobs 0", "from 1 to 256"},
        {"solve --to xsb", "'xsb' is not sok"},
        {"solve --to sok --json", "cannot go together"},
        {"verify - --moves -", "both the moves and the levels"},
        {"verify --moves -", "--moves: "},
        {"optimize --by time", "moves|pushes"},
        {"convert --to sok --turn 45", "90|180|270"},
        {"generate --style maze", "room|warehouse|pattern"},
        {"dungeon --lines --json", "cannot go together"},
        {"--level 1-1", "'1-1'"},
        {"solve --time nan", "seconds"},
        {"solve --time -1", "seconds"},
        {"solve --max-positions 99999999999999999999", "whole numbers"},
        {"solve --optimal both", "moves|pushes"},
        {"solve --bfs --optimal moves", "cannot go together"},
        {"solve --after 99999999r", "10 million"},
        {"verify --moves xyz", "letters"},
        {"convert", "needs --to"},
        {"generate --seed 4294967296", "4294967295"},
        {"generate --size 10", "WxH"},
        {"generate pack", "takes no SOURCE"},
        {"dungeon --seed 1 --daily", "cannot go together"},
        {"list --legend wall=1,floor=1", "second meaning"},
        {"list --legend wall=10", "one character"},
        {"list --legend lava=1", "crate-on-target"},
        {"list missing/pack.xsb", "missing/pack.xsb: No such file"},
        {"list -- --json", "--json: No such file"},
        {"list 'a\033[2J\nb'", "a[2J b: No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_program_refuses(&(Launch){.arguments = cases[i][0], .input = SMALL}, cases[i][1]);
}

TEST(input_that_is_empty_or_endless_is_refused)
{
    assert_program_refuses(&(Launch){.arguments = "list", .input = ""}, "stdin: no levels");
    assert_program_refuses(&(Launch){.arguments = "list /dev/zero"}, "64 MiB");
    assert_program_refuses(&(Launch){.script = "yes '#' 2>/dev/null | \"$CRATECRAWL\" list"},
                           "64 MiB");
}

TEST(output_that_cannot_be_written_is_an_error)
{
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_program_refuses(&(Launch){.arguments = "convert --to slc >/dev/full"}, "No space left");
}

TEST(list_describes_every_level_and_exits_0)
{
    check("list --json", "; \"A\\\tB\"\n" SMALL "Author: Me\nR\n\n" NO_PLAYER, 0,
          "{\"level\": 1, \"title\": \"\\\"A\\\\ B\\\"\", \"author\": \"Me\", "
          "\"rows\": [\"#####\", \"#@$.#\", \"#####\"], \"playable\": true, \"problem\": null, "
          "\"solutions\": 1, \"file\": \"stdin\", \"line\": 2, \"crates\": 1, \"width\": 5, "
          "\"height\": 3, \"solved\": false, \"id\": \"" SMALL_ID "\", " NO_BESTS "}\n"
          "{\"level\": 2, \"title\": \"\", \"author\": \"\", "
          "\"rows\": [\"#####\", \"# $.#\", \"#####\"], \"playable\": false, "
          "\"problem\": \"line 8: no player\", \"solutions\": 0, \"file\": \"stdin\", "
          "\"line\": 8, \"crates\": null, \"width\": null, \"height\": null, "
          "\"solved\": false, \"id\": null, " NO_BESTS "}\n");
    check("list", "; One\n" SMALL "Author: Me\nR\n\n" NO_PLAYER, 0,
          "    1    5 x 3     1 crate   One  by Me  (1 solution)\n"
          "    2  unplayable            (stdin:8: no player)\n");
}

TEST(sources_are_numbered_as_one_and_options_may_follow_them)
{
    check("convert tests/formats/inputs/cr-only.xsb - --level=2-3 --to xsb", "; Third\n" SMALL, 0,
          "; Second\n" BENT "\n; Third\n" SMALL "\n");
}

TEST(with_no_source_the_built_in_levels_are_meant)
{
    ProgramResult outcome = program_run(&(Launch){.arguments = "verify"});
    assert_contains(outcome.out, "Level 12: valid");
    assert_int_equal(outcome.status, 0);
    program_result_free(&outcome);
}

TEST(verify_gives_a_line_for_each_solution)
{
    check(
        "verify --json", BENT "\nrrlll\n\nR*R\n\nRRR\n", 0,
        "{\"level\": 1, \"valid\": true, \"moves\": 2, \"pushes\": 2, \"problem\": null, " ONE_LINE
        "}\n"
        "{\"level\": 1, \"valid\": true, \"moves\": 2, \"pushes\": 2, \"problem\": null, " ONE_LINE
        "}\n");
    check("verify", BENT "\nR\n\nSolution\nRu\n\n" SMALL "\n" NO_PLAYER, 1,
          "Level 1: not valid: stdin:7: the moves end with 0 of 1 crates on targets\n"
          "Level 1: not valid: stdin:10: move 2 (u) walks into a wall\n"
          "Level 2: not valid: stdin:12: the file holds no solution for it\n"
          "Level 3: not valid: stdin:16: no player\n");
}

TEST(verify_takes_moves_from_the_command_line)
{
    check("verify --moves 2r", BENT "\nl\n", 0, "Level 1: valid, 2 moves, 2 pushes\n");
    check("verify --moves drur --json", BENT, 1,
          "{\"level\": 1, \"valid\": false, \"moves\": 2, \"pushes\": 0, "
          "\"problem\": \"move 3 (u) pushes a crate that cannot move\", \"box_lines\": 0, "
          "\"box_changes\": 0, \"pushing_sessions\": 0, \"player_lines\": 2}\n");
    check("verify --moves ''", "#####\n#@* #\n#####\n", 1,
          "Level 1: not valid: the moves end without a push\n");
}

TEST(convert_puts_pushes_in_capitals_and_keeps_broken_levels)
{
    assert_program_prints(
        &(Launch){.arguments = "convert --to sok", .input = NO_PLAYER "\n" BENT "du2r\n"}, 1,
        NO_PLAYER "\n" BENT "\nSolution\nduRR\n\n", "cratecrawl: stdin:1: level 1: no player\n");
}

TEST(a_terminal_shows_progress_and_is_left_without_it)
{
    /* Brief work shows none, so the first level is one that uses up its budget. */
    Pty *pty =
        pty_start(&(Launch){.arguments = "solve --bfs --time 0.6 --memory 1024 >/dev/null",
                            .input = "30#|#@27-#|5(#-13($-)-#|#28-#|#-13(.-)-#|)30#\n\n" BENT});
    assert_int_equal(pty_wait_exit(pty), 3);
    assert_contains(pty_output(pty), "solving: 1 of 2");
    assert_false(pty_find(pty, "solving", NULL, NULL));
    pty_free(pty);
}

static void save_solutions(const char *home)
{
    char *folder = scratch_path(home, "state/cratecrawl");
    Store *store = store_open_at(folder);
    Progress *progress = progress_new(store);
    Level *level = testing_level(BENT);
    Record record = {0};
    record_add_solution(&record, level, "durr", 1, PROVENANCE_UNAIDED);
    record_add_solution(&record, level, "rr", 1, PROVENANCE_AIDED);
    record_set_reverse(&record, "[rr]LL", 1);
    assert_true(progress_save(progress, level, &record));
    record_free(&record);
    level_free(level);
    progress_free(progress);
    store_close(store);
    free(folder);
}

#define EXPORTED BENT "\nSolution 4/2\nduRR\n\nSolution 2/2 (aided)\nRR\n\n"

TEST(export_writes_the_solved_levels)
{
    char *home = scratch_new();
    Launch launch = {.arguments = "export", .input = SMALL "\nBent\n" BENT, .home = home};
    assert_program_prints(&launch, 0, "",
                          "cratecrawl: nothing to export: none of these levels has been solved\n");
    save_solutions(home);
    assert_program_prints(&launch, 0, "Bent\n\n" EXPORTED, "");
    launch.input = NULL;
    assert_program_prints(&launch, 0, EXPORTED, "");
    launch.arguments = "export --games";
    assert_program_prints(&launch, 0, EXPORTED "Snapshot\n[rr]L*L\n\n", "");
    scratch_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_that_fits_and_a_version),
        cmocka_unit_test(bad_usage_gets_one_line_and_status_2),
        cmocka_unit_test(input_that_is_empty_or_endless_is_refused),
        cmocka_unit_test(output_that_cannot_be_written_is_an_error),
        cmocka_unit_test(list_describes_every_level_and_exits_0),
        cmocka_unit_test(sources_are_numbered_as_one_and_options_may_follow_them),
        cmocka_unit_test(with_no_source_the_built_in_levels_are_meant),
        cmocka_unit_test(verify_gives_a_line_for_each_solution),
        cmocka_unit_test(verify_takes_moves_from_the_command_line),
        cmocka_unit_test(convert_puts_pushes_in_capitals_and_keeps_broken_levels),
        cmocka_unit_test(a_terminal_shows_progress_and_is_left_without_it),
        cmocka_unit_test(export_writes_the_solved_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
