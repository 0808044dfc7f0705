/* The pipelines in the manual's EXAMPLES, run word for word. Those that need jq or GNU parallel are
 * skipped without it. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "support/pty.h"
#include "support/scratch.h"

#define LONG "#######\n#@$  .#\n#######\n"
#define DEAD "#####\n#@ $#\n#.  #\n#####\n"
#define PACK "; Long\n" LONG "\n; Dead\n" DEAD "\n; Small\n" SMALL "\n; Bent\n" BENT

static void require(const char *script)
{
    ProgramResult outcome = program_run(&(Launch){.script = script});
    const bool found = outcome.status == 0;
    program_result_free(&outcome);
    if (!found)
        skip();
}

/* A script of `before`, the example that the manual introduces with `words`, and `after`. */
static char *example(const char *before, const char *words, const char *after)
{
    static const char opening[] = ".Bd -literal -offset indent\n";
    char *page = scratch_read("man", "cratecrawl-batch.6");
    assert_contains(page, words);
    const char *start = strstr(strstr(page, words), opening) + strlen(opening);
    Text script = {0};
    text_format(&script, AT_HOME "%s\n{\n", before);
    for (const char *at = start; at < strstr(start, ".Ed\n"); at++)
        if (at[-1] != '\\') /* the manual writes a backslash as \e */
            text_format(&script, "%c", *at);
    text_format(&script, "} %s", after);
    free(page);
    return text_release(&script);
}

static void check(char *script, const char *input, const char *out)
{
    ProgramResult outcome = program_run(&(Launch){.script = script, .input = input});
    if (outcome.status != 0)
        fail_msg("status %d: %s", outcome.status, outcome.err);
    assert_string_equal(outcome.out, out);
    program_result_free(&outcome);
    free(script);
}

TEST(playing_only_the_unsolved_levels)
{
    require("command -v jq");
    char *script = example("cat >pack.sok; echo RRR | cratecrawl import pack.sok - >/dev/null",
                           "Play only the levels", "");
    Pty *pty = pty_start(&(Launch){.script = script, .input = "; Long\n" LONG "\n; Left\n" SMALL});
    pty_expect(pty, "Level 1 of 1");
    pty_expect(pty, "Left");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
    free(script);
}

TEST(sorting_a_pack_by_solution_length)
{
    require("command -v jq");
    check(example("cat >pack.sok", "Sort a pack", "| grep '^[A-Z]'"), PACK,
          "Small\nBent\nLong\nDead\n");
}

TEST(finding_duplicates_across_a_library)
{
    require("command -v jq");
    check(
        example("mkdir -p library/more; cat >library/a.xsb\n"
                "cratecrawl convert library/a.xsb --level 4 --turn 90 --to xsb >library/more/b.xsb",
                "Find the puzzles", ""),
        PACK, "[[\"library/a.xsb\",18],[\"library/more/b.xsb\",2]]\n");
}

TEST(keeping_the_longer_of_some_new_levels)
{
    require("command -v jq");
    check(example("", "Make ten levels", "| cratecrawl verify | cut -d, -f3"), NULL,
          " 18 pushes\n 23 pushes\n 18 pushes\n 22 pushes\n 18 pushes\n 18 pushes\n");
}

TEST(shortening_ones_own_solutions)
{
    check(example("cratecrawl import - >/dev/null; exec </dev/null", "Shorten your own",
                  ">/dev/null; cratecrawl export | grep ^Solution | sort"),
          BENT "\nduRR\n", "Solution 2/2 (aided)\nSolution 4/2 (imported)\n");
}

/* A script stands in for ssh. It runs the command in an empty folder, and notes the machine. */
TEST(spreading_a_library_over_machines)
{
    require("parallel --version | grep -q GNU");
    check(example("mkdir -p bin far library/more; cat >library/a.xsb\n"
                  "for i in $(seq 40); do printf '; No. %s\\n" BENT
                  "\\n' $i; done >library/more/b.xsb\n"
                  "printf '1/one\\n1/two\\n' >machines\n"
                  "echo 'echo $1 >>used; shift 2; cd far; SHELL=/bin/sh sh -c \"$*\"' >bin/ssh\n"
                  "chmod +x bin/ssh; ln -s \"$CRATECRAWL\" bin/cratecrawl; PATH=$PWD/bin:$PATH",
                  "Solve and optimize a whole",
                  "|| true; sort -u used; grep -c ^Solution solved.sok\n"
                  "grep '^[LDN]' solved.sok | sed -n '1,3p;$p'"),
          PACK, "one\ntwo\n43\nLong\nDead\nNo. 1\nNo. 40\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_only_the_unsolved_levels),
        cmocka_unit_test(sorting_a_pack_by_solution_length),
        cmocka_unit_test(finding_duplicates_across_a_library),
        cmocka_unit_test(keeping_the_longer_of_some_new_levels),
        cmocka_unit_test(shortening_ones_own_solutions),
        cmocka_unit_test(spreading_a_library_over_machines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
