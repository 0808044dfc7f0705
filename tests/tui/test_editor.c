/* The editor in the real program, on a terminal. */
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/disk/disk.h"
#include "support/pty.h"
#include "support/scratch.h"

#define HALL "#######\n#@$  .#\n#######\n"
#define OWN_PACK "data/cratecrawl/levels/my-levels.sok"

/* A home with a level in "set.xsb", where the board is drawn in XSB. */
static char *new_home(void)
{
    char *home = scratch_new();
    scratch_write(home, "config/cratecrawl/config", "[screen]\ntheme = plain\n");
    scratch_write(home, "set.xsb", HALL);
    return home;
}

static Pty *start(const char *home, const char *arguments)
{
    Pty *pty = pty_start(&(Launch){.arguments = arguments, .home = home});
    pty_expect(pty, "Solvable");
    return pty;
}

static void assert_file_has(const char *home, const char *name, const char *part)
{
    char *text = scratch_read(home, name);
    assert_non_null(text);
    assert_contains(text, part);
    free(text);
}

TEST(keys_the_mouse_and_the_form_make_a_level)
{
    char *home = new_home();
    Pty *pty = start(home, "edit \"$HOME/set.xsb\"");
    int column, row;
    pty_locate(pty, "@$  .#", &column, &row);
    pty_expect_cursor(pty, column, row);
    pty_type(pty, "ll");
    pty_expect_cursor(pty, column + 2, row);
    Text drag = {0};
    text_format(&drag, "\033[<0;%d;%dM\033[<32;%d;%dM\033[<0;%d;%dm", column + 3, row + 1,
                column + 4, row + 1, column + 4, row + 1);
    pty_type(pty, drag.bytes);
    text_free(&drag);
    pty_expect(pty, "##.#");
    pty_expect(pty, "Not playable");
    pty_type(pty, "z$h.IÉté?\rq\rone\rtwoo\177\023");
    pty_expect(pty, "Saved");
    assert_file_has(home, "set.xsb",
                    "#@$.$.#\n#######\nTitle: Été?\nAuthor: q\nComment:\none\ntwo\nComment-End:\n");
    pty_free(pty);
    scratch_free(home);
}

static bool work_is_kept(Pty *pty, const void *home)
{
    (void)pty;
    char *folder = scratch_path(home, "state/cratecrawl/unsaved");
    Names names = {0};
    disk_list(folder, &names);
    bool kept = false;
    for (size_t i = 0; i < names.count; i++)
        kept |= !strchr(names.items[i], '.');
    names_free(&names);
    free(folder);
    return kept;
}

TEST(unsaved_work_survives_quitting_a_hang_up_and_a_kill)
{
    for (int way = 0; way < 3; way++) {
        char *home = new_home();
        Pty *pty = start(home, "edit \"$HOME/set.xsb\"");
        pty_type(pty, ">");
        pty_expect(pty, "#@ $  .#");
        if (way == 0) {
            pty_type(pty, "q");
            pty_expect(pty, "are not saved, but they are kept");
        } else if (way == 1) {
            pty_hang_up(pty);
        } else {
            pty_expect_that(pty, work_is_kept, home, "the work is kept");
            pty_signal(pty, SIGKILL);
        }
        pty_wait_exit(pty);
        pty_free(pty);
        assert_file_has(home, "set.xsb", HALL);
        pty = start(home, "edit \"$HOME/set.xsb\"");
        pty_expect(pty, "Recovered");
        pty_expect(pty, "#@ $  .#");
        pty_free(pty);
        scratch_free(home);
    }
}

TEST(a_key_edits_the_level_in_play_and_leaving_plays_what_was_saved)
{
    char *home = new_home();
    Pty *pty = pty_start(&(Launch){.arguments = "\"$HOME/set.xsb\"", .home = home});
    pty_expect(pty, "Moves 0");
    pty_type(pty, "E>Sq");
    pty_expect(pty, "#@ $  .#");
    pty_type(pty, "llll");
    pty_expect(pty, "Solved");
    pty_free(pty);
    scratch_free(home);
}

TEST(what_cannot_be_rewritten_is_saved_into_the_own_pack)
{
    static const char *const scripts[] = {
        AT_HOME "cratecrawl edit first-steps --level 2",
        AT_HOME "cat set.xsb | cratecrawl edit",
        AT_HOME "tar cf set.tar set.xsb; cratecrawl edit set.tar",
        AT_HOME "cratecrawl convert --to slc set.xsb >set.slc; cratecrawl edit set.slc",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        char *home = new_home();
        Pty *pty = pty_start(&(Launch){.script = scripts[i], .home = home});
        pty_expect(pty, "cannot be rewritten");
        pty_type(pty, "+S");
        pty_expect(pty, "1 level into your own pack");
        assert_file_has(home, OWN_PACK, "+");
        pty_free(pty);
        scratch_free(home);
    }
}

TEST(a_level_that_is_not_there_is_refused)
{
    char *home = new_home();
    assert_program_prints(&(Launch){.arguments = "edit \"$HOME/set.xsb\" --level 2", .home = home},
                          2, "", "cratecrawl: there is no level 2: set.xsb has 1\n");
    scratch_free(home);
}

TEST(a_pack_is_found_by_its_name_as_every_command_finds_it)
{
    Pty *pty = pty_start(&(Launch){.arguments = "edit First-Steps"});
    pty_expect(pty, "1/12");
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_the_mouse_and_the_form_make_a_level),
        cmocka_unit_test(unsaved_work_survives_quitting_a_hang_up_and_a_kill),
        cmocka_unit_test(a_key_edits_the_level_in_play_and_leaving_plays_what_was_saved),
        cmocka_unit_test(what_cannot_be_rewritten_is_saved_into_the_own_pack),
        cmocka_unit_test(a_level_that_is_not_there_is_refused),
        cmocka_unit_test(a_pack_is_found_by_its_name_as_every_command_finds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
