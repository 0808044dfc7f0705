/* Presses Tab in each of the real shells. Not part of `make check`, which needs none of them. */
#include "support/testing.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/pty.h"

static const struct {
    const char *typed, *completed;
} cases[] = {
    {"dung\t--no-\t", "dungeon --no-vaults"},
    {"solve --opt\tp\t", "pushes"},
    {"solve --bfs --max\t", "solve --bfs --max-positions"},
    {"convert --to sl\t", "convert --to slc"},
    {"convert --to=r\t", "convert --to=rle"},
    {"generate --difficulty ex\t", "generate --difficulty expert"},
    {"convert --tu\t2\t", "270"},
    {"solve --to \t", "solve --to sok"},
    {"opti\t--by p\t", "optimize --by pushes"},
    {"generate --style w\t", "generate --style warehouse"},
    {"list COP\t", "list COPYING"},
    {"verify first-\t", "verify first-steps"},
    {"COP\t--lev\t", "COPYING --level"},
};

static void press_tab_in(const char *shell, const char *setup)
{
    Text script = {0};
    text_format(
        &script,
        "cp src/packaging/cratecrawl.zsh ~/_cratecrawl; ln -s \"$CRATECRAWL\" ~/cratecrawl\n"
        "PATH=$HOME:$PATH exec %s",
        shell);
    Pty *pty = pty_start(&(Launch){.script = script.bytes, .columns = 160});
    text_free(&script);
    pty_type(pty, setup);
    pty_type(pty, "; printf 'set%s\\n' tled\n");
    pty_expect(pty, "settled");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pty_type(pty, "cratecrawl ");
        pty_type(pty, cases[i].typed);
        pty_expect(pty, cases[i].completed);
        pty_type(pty, "\025"); /* Ctrl-U */
        pty_expect_gone(pty, cases[i].completed);
    }
    pty_free(pty);
}

TEST(bash_completes)
{
    press_tab_in("bash --norc", ". src/packaging/cratecrawl.bash");
}

TEST(zsh_completes)
{
    press_tab_in("zsh -f", "fpath+=(~); autoload compinit; compinit -u -D");
}

TEST(fish_completes)
{
    press_tab_in("fish --no-config", "source src/packaging/cratecrawl.fish");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bash_completes),
        cmocka_unit_test(zsh_completes),
        cmocka_unit_test(fish_completes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
