/* The manual and the README against the program: nothing is left out, and nothing is made up. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "settings/settings.h"
#include "support/pty.h"
#include "support/scratch.h"

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz-";

/* Where the text goes on after the next `marker`, or NULL. */
static const char *after(const char *text, const char *marker)
{
    const char *found = strstr(text, marker);
    return found ? found + strlen(marker) : NULL;
}

/* The source of every page, without the escapes that mdoc needs for punctuation and the
 * backslash. */
static char *read_manual(void)
{
    ProgramResult outcome = program_run(&(Launch){.script = "cat man/*"});
    char *manual = outcome.out, *kept = manual;
    free(outcome.err);
    assert_int_equal(outcome.status, 0);
    for (const char *at = manual; *at; at++) {
        if (strncmp(at, "\\&", 2) == 0)
            at++;
        else if (strncmp(at, "\\e", 2) == 0)
            *kept++ = *at++;
        else
            *kept++ = *at;
    }
    *kept = '\0';
    return manual;
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = text; (at = after(at, part));)
        count++;
    return count;
}

/* Fails unless the name that starts at `name` is somewhere in the text, whole, after `marker`. */
static void assert_named(const char *text, const char *marker, const char *name)
{
    const size_t length = strspn(name, name_letters);
    for (const char *at = text; (at = after(at, marker));)
        if (strspn(at, name_letters) == length && strncmp(at, name, length) == 0)
            return;
    fail_msg("there is no \"%s%.*s\"", marker, (int)length, name);
}

/* The help of each subcommand that the program lists. */
static char *all_help(void)
{
    ProgramResult outcome = program_run(&(Launch){
        .script = "for name in $(\"$CRATECRAWL\" --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p')\n"
                  "do \"$CRATECRAWL\" $name --help || exit; done"});
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "--no-vaults");
    free(outcome.err);
    return outcome.out;
}

TEST(every_subcommand_and_option_is_in_the_manual)
{
    char *help = all_help(), *manual = read_manual();
    for (const char *subcommand = help; (subcommand = after(subcommand, "usage: cratecrawl "));)
        assert_named(manual, "Cm ", subcommand);
    for (const char *option = help; (option = after(option, "\n  --"));)
        assert_named(manual, "Fl -", option);
    free(manual);
    free(help);
}

TEST(so_is_every_choice_that_an_option_has)
{
    char *help = all_help(), *manual = read_manual();
    assert_contains(help, "xsb|sok");
    for (const char *bar = help; (bar = strchr(bar + 1, '|'));) {
        const char *before = bar;
        while (strchr(name_letters, before[-1]))
            before--;
        assert_named(manual, " ", before);
        assert_named(manual, "| ", bar + 1);
    }
    free(manual);
    free(help);
}

TEST(every_option_in_the_manual_exists)
{
    char *help = all_help(), *manual = read_manual();
    for (const char *option = manual; (option = after(option, "Fl -"));)
        assert_named(help, "\n  --", option);
    free(manual);
    free(help);
}

/* Pages may repeat the commands that they share. */
TEST(the_key_tables_are_the_default_bindings)
{
    char *manual = read_manual();
    size_t rows = 0;
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++) {
        Text row = {0};
        const CommandInfo *info = command_info(command);
        text_format(&row, "\n.It Ic %s Ta Cm %s Ta ", info->keys, info->name);
        if (!strstr(manual, row.bytes))
            fail_msg("the manual lacks the row%s", row.bytes);
        rows += occurrences(manual, row.bytes);
        text_free(&row);
    }
    assert_int_equal(occurrences(manual, " Ta Cm "), rows);
    free(manual);
}

TEST(the_settings_in_the_manual_are_those_that_exist)
{
    char *manual = read_manual();
    size_t count = 0;
    for (; settings_name(count); count++)
        assert_named(manual, "] Ic ", settings_name(count));
    assert_int_equal(occurrences(manual, "] Ic "), count);
    free(manual);
}

TEST(the_readme_shows_a_real_screen)
{
    Pty *pty = pty_start(&(Launch){.arguments = "first-steps --level 12",
                                   .columns = 76,
                                   .rows = 12,
                                   .environment = {"SSH_TTY=/dev/pts/0"}});
    pty_expect(pty, "Moves 0");
    pty_type(pty, "klljlkkhkc");
    pty_expect(pty, "Not solvable");
    char *readme = scratch_read(".", "README"), *rest = NULL;
    char *shown = strstr(readme, "   Level 12"), *end = strstr(readme, "That is how it looks");
    assert_true(shown && end > shown);
    *end = '\0';
    for (char *row = strtok_r(shown, "\n", &rest); row; row = strtok_r(NULL, "\n", &rest))
        pty_expect(pty, row + strlen("  "));
    free(readme);
    pty_free(pty);
}

TEST(the_readme_examples_that_need_no_terminal_run)
{
    ProgramResult outcome = program_run(&(Launch){
        .script = "sed -n '/need no terminal/,/^---/s,^    ./cratecrawl,\"$CRATECRAWL\",p' README |"
                  "sh -e"});
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"verdict\": \"solvable\"");
    assert_contains(outcome.out, "</SokobanLevels>");
    program_result_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_subcommand_and_option_is_in_the_manual),
        cmocka_unit_test(so_is_every_choice_that_an_option_has),
        cmocka_unit_test(every_option_in_the_manual_exists),
        cmocka_unit_test(the_key_tables_are_the_default_bindings),
        cmocka_unit_test(the_settings_in_the_manual_are_those_that_exist),
        cmocka_unit_test(the_readme_shows_a_real_screen),
        cmocka_unit_test(the_readme_examples_that_need_no_terminal_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
