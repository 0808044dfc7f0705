/* The harness itself, against the shell: a check that cannot fail would prove nothing. */
#include "support/testing.h"

#include <signal.h>

#include "support/pty.h"
#include "support/scratch.h"

TEST(captures_output_and_status_without_a_terminal)
{
    char *home = scratch_new();
    scratch_write(home, "config/deep/file", "kept");
    ProgramResult outcome = program_run(&(Launch){
        .script =
            "test -p /dev/stdin && cat - $XDG_CONFIG_HOME/deep/file; echo $A$TERM >&2; exit 3",
        .input = "piped ",
        .home = home,
        .environment = {"A=set", "TERM"},
    });
    assert_string_equal(outcome.out, "piped kept");
    assert_contains(outcome.err, "set");
    assert_int_equal(outcome.status, 3);
    program_result_free(&outcome);
    scratch_free(home);
}

TEST(reads_pictures_and_attributes)
{
    Pty *pty = pty_start(&(Launch){.script = "printf 'a 箱█\\nb \\033[1;31m#\\033[2b'"});
    pty_expect(pty, "箱█\n###");
    assert_false(pty_find(pty, "a\n#", NULL, NULL));
    assert_contains(pty_screen(pty), "a 箱█\nb ###\n");
    assert_true(pty_cell(pty, 2, 1).bold);
    assert_int_equal(pty_cell(pty, 2, 1).foreground, 1);
    assert_int_equal(pty_cell(pty, 2, 1).background, DEFAULT_COLOUR);
    pty_free(pty);
}

TEST(types_resizes_and_hangs_up)
{
    Pty *pty = pty_start(&(Launch){.script = "stty size; read key; stty size; exec sleep 600"});
    pty_expect(pty, "24 80");
    pty_resize(pty, 50, 10);
    pty_type(pty, "\n");
    pty_expect(pty, "10 50");
    pty_hang_up(pty);
    assert_int_equal(pty_wait_exit(pty), STATUS_SIGNAL + SIGHUP);
    pty_free(pty);
}

static bool restored_after(const char *script)
{
    Pty *pty = pty_start(&(Launch){.script = script});
    assert_int_equal(pty_wait_exit(pty), 0);
    const bool restored = pty_restored(pty);
    pty_free(pty);
    return restored;
}

TEST(notices_a_terminal_left_unsound)
{
    assert_true(restored_after("stty -echo; stty echo; printf '\\033[?1049h\\033[?1049l'"));
    assert_false(restored_after("stty -echo"));
    assert_false(restored_after("printf '\\033[?1049h'"));
    assert_false(restored_after("printf '\\033[?25l'"));
    assert_false(restored_after("printf '\\033[?1002h'"));
    assert_false(restored_after("printf '\\033[?2004h'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(captures_output_and_status_without_a_terminal),
        cmocka_unit_test(reads_pictures_and_attributes),
        cmocka_unit_test(types_resizes_and_hangs_up),
        cmocka_unit_test(notices_a_terminal_left_unsound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
