/* `cratecrawl generate`, and the catalogue of seeds. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/generate.h"
#include "support/pty.h"
#include "support/refusal.h"
#include "support/scratch.h"

TEST(seeds_give_what_they_always_gave)
{
    Text name = {0};
    text_format(&name, "catalogue-%d.txt", GENERATOR_VERSION);
    char *catalogue = scratch_read("tests/generate", name.bytes);
    assert_non_null(catalogue);
    ProgramResult outcome = program_run(&(Launch){.script = "sh tests/generate/catalogue.sh"});
    assert_string_equal(outcome.out, catalogue);
    program_result_free(&outcome);
    free(catalogue);
    text_free(&name);
}

TEST(what_it_prints_verifies_and_plays)
{
    ProgramResult outcome = program_run(&(Launch){
        .script =
            "$CRATECRAWL generate --seed 1 --difficulty easy --count 30 | $CRATECRAWL verify"});
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Level 30: valid");
    program_result_free(&outcome);

    Pty *pty = pty_start(&(Launch){.script = "$CRATECRAWL generate --seed 8 | $CRATECRAWL"});
    pty_expect(pty, "Seed 8, generator");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
}

TEST(each_level_names_the_command_that_makes_it_alone)
{
    ProgramResult batch = program_run(
        &(Launch){.arguments = "generate --seed 5 --count 3 --difficulty easy --size 8x7"});
    static const char made_by[] = "Made by: cratecrawl ";
    const char *note = strstr(strstr(batch.out, made_by) + 1, made_by) + strlen(made_by);
    char *arguments = memory_copy_bytes(note, strcspn(note, "\n"));
    ProgramResult alone = program_run(&(Launch){.arguments = arguments});
    assert_null(strstr(alone.out, "Seed 5,"));
    assert_contains(batch.out, strstr(alone.out, "Seed "));
    free(arguments);
    program_result_free(&batch);
    program_result_free(&alone);
}

TEST(options_that_cannot_be_met_are_refused)
{
    static const char *const cases[][2] = {
        {"generate --size 3x3", "from 5 to 24"},
        {"generate --size 10x200", "from 5 to 24"},
        {"generate --size 24x5 --crates 10 --difficulty expert", "too narrow"},
        {"generate --style warehouse --crates 7", "from 8 to 16 crates"},
        {"generate --style pattern --size 20x9", "from 8 to 13"},
        {"generate --crates 11", "from 1 to 10 crates"},
        {"generate --size 6x6 --crates 5", "room for 4 at most"},
        {"generate --size 5x5 --crates 2 --seed 1", "found no level"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_program_refuses(&(Launch){.arguments = cases[i][0]}, cases[i][1]);
    ProgramResult outcome = program_run(
        &(Launch){.arguments = "generate --difficulty easy --size 5x5 --count 500 --seed 1"});
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "found only");
    program_result_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_what_they_always_gave),
        cmocka_unit_test(what_it_prints_verifies_and_plays),
        cmocka_unit_test(each_level_names_the_command_that_makes_it_alone),
        cmocka_unit_test(options_that_cannot_be_met_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
