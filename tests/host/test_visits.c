/* Who a visitor is, what they may ask for, and what they cannot reach. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/hosted.h"
#include "support/scratch.h"

static const char PACK[] = "Far \033[31maway\n\n#########\n#@  $  .#\n#########\n";

static void only_the_listed_requests_are_served(void **state)
{
    static const char *const refused[] = {"sh",
                                          "play",
                                          "solve",
                                          "edit",
                                          "list /etc",
                                          "/etc/passwd",
                                          "--help",
                                          "host .",
                                          "scores x",
                                          "scores; id",
                                          "export --games",
                                          "import -",
                                          "import mine.sok",
                                          "add",
                                          "add a b",
                                          "--daily",
                                          "dungeon --print",
                                          "dungeon --floor 3",
                                          "nests --seed",
                                          "nests --seed -1",
                                          "nests --seed=",
                                          "nests --seed 4294967296",
                                          "nests --seed 1 --daily",
                                          "scores --lines",
                                          "scores\nexport",
                                          "internal-sftp",
                                          "scp -t ."};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        hosted_expect(*state, "ann", refused[i], NULL, 2, "does not offer that");
    free(hosted_shell(*state, "test ! -e host/players"));

    hosted_expect(*state, "ann", "", NULL, 2, "ssh -t");
    hosted_expect(*state, "ann", "dungeon --lines --seed 7", "\nquit\n", 0, "Floor 1");
    hosted_expect(*state, "ann", " nests  --seed=7 --lines ", "\nquit\n", 0, "Floor 1");
}

static void a_visitor_needs_a_public_key(void **state)
{
    static const char *const files[] = {"", "password\n", "publickey \n", "publickey ../x/ y\n"};
    Hosted *host = *state;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Launch launch = hosted_launch(host, "ann", "scores");
        scratch_write(host->home, "ann", files[i]);
        ProgramResult outcome = program_run(&launch);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "ExposeAuthInfo");
        program_result_free(&outcome);
    }
}

static void a_key_with_the_same_hash_is_another_player(void **state)
{
    hosted_expect(*state, "ann", "--lines", "Ann\nrrrr\n", 0, "Solved");
    free(hosted_shell(*state, "echo 'ssh-ed25519 AAAAother' | tee host/players/*-0/key"));
    hosted_expect(*state, "ann", "export", NULL, 0, "nothing to export");
    free(hosted_shell(*state, "grep AAAAann host/players/*-1/key"));
}

static void a_name_is_asked_for_until_one_is_picked(void **state)
{
    hosted_expect(*state, "ann", "scores", NULL, 0, "None yet");
    hosted_expect(*state, "ann", "--lines", "\n", 0, "no name yet");
    hosted_expect(*state, "ann", "--lines", "rrrr\n", 0, "Solved");
    hosted_expect(*state, "bob", "scores", NULL, 0, "(no name)");
    hosted_expect(*state, "ann", "--lines", "A\033[2Jnn\n Ann \r\n", 0, "Welcome, Ann.");
    char *again = hosted_visit(*state, "ann", "--lines", "quit\n", 0, "");
    assert_null(strstr(again, "Type a name"));
    free(again);

    static const char *const bad[] = {"name ../bob", "name 9", "name \xD0\x90nn",
                                      "name abcdefghijklmnopq"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        hosted_expect(*state, "bob", bad[i], NULL, 2, "A name starts with a letter");
    hosted_expect(*state, "bob", "name aNN", NULL, 2, "taken");
    hosted_expect(*state, "ann", "name Anne", NULL, 2, "a name already");

    Pty *pty = hosted_play(*state, "bob", NULL, "Type a name");
    pty_type(pty, "Lulu\r"); /* on a terminal this is no string of moves */
    pty_expect(pty, "Moves 0");
    pty_free(pty);
    hosted_expect(*state, "cat", "name lulu", NULL, 2, "taken");
}

static void packs_and_solutions_are_each_players_own(void **state)
{
    hosted_expect(*state, "ann", "add mine", PACK, 0, "Added the pack mine, with 1 level.");
    hosted_expect(*state, "ann", "add mine", PACK, 0, "Replaced");
    char *printed = hosted_visit(*state, "ann", "--lines", "pack mine\nrrrrr\n", 0, "Solved");
    assert_null(strchr(printed, '\033'));
    free(printed);
    printed = hosted_visit(*state, "bob", "--lines", "packs\n", 0, "first-steps");
    assert_null(strstr(printed, "mine"));
    free(printed);
    hosted_expect(*state, "bob", "export", PACK, 0, "nothing to export");
    hosted_expect(*state, "bob", "remove mine", NULL, 2, "no pack of that name");

    hosted_expect(*state, "ann", "remove mine", NULL, 0, "Removed");
    printed = hosted_visit(*state, "ann", "export", NULL, 0, "rrRRR");
    hosted_expect(*state, "bob", "import", printed, 0, "1 new");
    hosted_expect(*state, "bob", "export", NULL, 0, "(imported)");
    hosted_expect(*state, "bob", "import", "rRRurDD\n", 0, "1 new");
    free(printed);
}

static void a_packs_name_is_no_path(void **state)
{
    static const char *const requests[] = {"add ../x", "add /x", "add a/b", "add .x", "add -x"};
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        hosted_expect(*state, "ann", requests[i], PACK, 2, "a pack's name has");
    hosted_expect(*state, "ann", "add first-steps", PACK, 2, "pick another name");
    hosted_expect(*state, "ann", "add x", "key\n", 2, "no levels");
    hosted_expect(*state, "ann", "add x", NULL, 2, "nothing came");
    hosted_expect(*state, "ann", "remove key", NULL, 2, "no pack");
    hosted_expect(*state, "ann", "remove first-steps", NULL, 2, "no pack");
    free(hosted_shell(*state, "! find . -name '*.sok' | grep ."));
}

/* The launch's own HOME and XDG variables stand for ones that a client sent. */
static void no_path_comes_from_the_environment(void **state)
{
    Hosted *host = *state;
    scratch_write(host->home, "data/cratecrawl/levels/planted.sok", PACK);
    scratch_write(host->home, "share/cratecrawl/levels/planted.sok", PACK);
    scratch_write(host->home, "config/cratecrawl/config", "planted = 1\n");
    char *printed = hosted_visit(host, "ann", "--lines", "Ann\nr\npacks\n", 0, "first-steps");
    assert_null(strstr(printed, "planted"));
    free(printed);
    free(hosted_shell(host, "test ! -e state"));

    Launch launch = hosted_launch(host, "ann", NULL);
    launch.term = "../v/vt100";
    Pty *pty = pty_start(&launch);
    pty_expect(pty, "TERM=invalid is not known here");
    pty_free(pty);

    free(hosted_shell(host, "mkdir -p terminfo/p && cp \"$(find /lib/terminfo /usr/share/terminfo "
                            "-name vt100 | head -n 1)\" terminfo/p/planted"));
    launch.term = "planted";
    launch.arguments = NULL;
    launch.script = "TERMINFO=$HOME/terminfo TERMINFO_DIRS=$HOME/terminfo "
                    "exec \"$CRATECRAWL\" host \"$HOME/host\"";
    pty = pty_start(&launch);
    pty_expect(pty, "TERM=planted is not known here");
    pty_free(pty);
}

static void settings_are_kept_and_their_faults_told(void **state)
{
    hosted_expect(*state, "ann", "settings", "[screen]\nnonsense = 1\n", 1, "config:2:");
    hosted_expect(*state, "ann", "settings", "[screen]\ntheme = plain\n", 0, "saved");
    hosted_expect(*state, "ann", "name Ann", NULL, 0, "Welcome");
    pty_free(hosted_play(*state, "ann", NULL, "#@ $  .#"));
}

static void the_game_cannot_be_suspended(void **state)
{
    hosted_expect(*state, "ann", "name Ann", NULL, 0, "Welcome");
    Pty *pty = hosted_play(*state, "ann", NULL, "Moves 0");
    pty_type(pty, "\032l");
    pty_expect(pty, "Moves 1");
    pty_free(pty);
}

/* Drops the line once the text shows. A new visit that asks for nothing must show it again. */
static Pty *drop_and_return(Hosted *host, Pty *pty, const char *text)
{
    pty_expect(pty, text);
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_free(pty);
    return hosted_play(host, "ann", NULL, text);
}

static void a_dropped_connection_resumes_each_kind_of_game(void **state)
{
    hosted_expect(*state, "ann", "name Ann", NULL, 0, "Welcome");
    hosted_expect(*state, "ann", "add mine", PACK, 0, "Added");
    hosted_expect(*state, "ann", "--lines", "pack mine\n", 0, "away");
    Pty *pty = hosted_play(*state, "ann", NULL, "away");
    pty_type(pty, "lll");
    pty_free(drop_and_return(*state, pty, "Moves 3"));

    pty = hosted_play(*state, "ann", "dungeon --seed 4242", "Floor 1");
    pty_free(drop_and_return(*state, pty, "4242"));
    pty = hosted_play(*state, "ann", "nests --seed 777", "Floor 1");
    pty_type(pty, ".");
    pty_wait_read(pty);
    pty_free(drop_and_return(*state, pty, "Oil"));
}

static void two_connections_with_one_key_lose_nothing(void **state)
{
    hosted_expect(*state, "ann", "name Ann", NULL, 0, "Welcome");
    Pty *pty = hosted_play(*state, "ann", NULL, "Moves 0");
    hosted_expect(*state, "ann", "--lines", "next\nrRRurDD\n", 0, "Solved");
    pty_type(pty, "llllq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
    hosted_expect(*state, "ann", "export", NULL, 0, "rRRR\n");
    hosted_expect(*state, "ann", "export", NULL, 0, "rRRurDD\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOSTED_TEST(only_the_listed_requests_are_served),
        HOSTED_TEST(a_visitor_needs_a_public_key),
        HOSTED_TEST(a_key_with_the_same_hash_is_another_player),
        HOSTED_TEST(a_name_is_asked_for_until_one_is_picked),
        HOSTED_TEST(packs_and_solutions_are_each_players_own),
        HOSTED_TEST(a_packs_name_is_no_path),
        HOSTED_TEST(no_path_comes_from_the_environment),
        HOSTED_TEST(settings_are_kept_and_their_faults_told),
        HOSTED_TEST(the_game_cannot_be_suspended),
        HOSTED_TEST(a_dropped_connection_resumes_each_kind_of_game),
        HOSTED_TEST(two_connections_with_one_key_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
