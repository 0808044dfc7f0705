/* Checking a refusal. */
#include "support/refusal.h"

#include <string.h>

#include "support/testing.h"

void assert_program_refuses(const Launch *launch, const char *part)
{
    ProgramResult outcome = program_run(launch);
    assert_contains(outcome.err, part);
    assert_memory_equal(outcome.err, "cratecrawl: ", strlen("cratecrawl: "));
    assert_string_equal(strchr(outcome.err, '\n'), "\n");
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 2);
    program_result_free(&outcome);
}
