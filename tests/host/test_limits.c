/* Each of a host's limits: it holds, the visitor is told, and nothing is lost. */
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "host/limits.h"
#include "host/slots.h"
#include "support/hosted.h"
#include "support/scratch.h"

/* Corridors of every length up to `count`, each with its solution and some lines of 100 bytes. */
static char *corridors(int count, int note_lines)
{
    Text pack = {0}, wall = {0}, walk = {0};
    for (int length = 1; length <= count; length++) {
        text_add_char(&wall, '#');
        text_add_char(&walk, 'r');
        text_format(&pack, "#####%s\n#@%*s$.#\n#####%s\n", wall.bytes, length, "", wall.bytes);
        for (int i = 0; i < note_lines; i++)
            text_format(&pack, "Note: %092d.\n", i);
        text_format(&pack, "\nSolution\n%sR\n\n", walk.bytes);
    }
    text_free(&wall);
    text_free(&walk);
    return text_release(&pack);
}

static void the_defaults_are_those_in_the_manual(void **state)
{
    const Hosted *host = *state;
    char *page = scratch_read("man", "cratecrawl-host.8"), *block = strstr(page, "[visitors]");
    strstr(block, ".Ed")[0] = '\0';
    hosted_configure(host, block);
    char *path = scratch_path(host->home, "host/config");
    HostLimits documented, preset;
    Text faults = {0};
    assert_true(limits_read(&documented, path, &faults));
    assert_true(limits_read(&preset, "no-such-config", &faults));
    assert_memory_equal(&documented, &preset, sizeof preset);
    size_t count = 0;
    for (const char *at = block; (at = strchr(at + 1, '='));)
        count++;
    assert_int_equal(count, sizeof preset / sizeof preset.players);
    free(path);
    free(page);
}

static void a_fault_in_the_config_closes_the_host(void **state)
{
    hosted_configure(*state, "[disk]\nplayer = 10 MB\n");
    hosted_expect(*state, "ann", "scores", NULL, 2, "config:2: player must be a whole number");
    hosted_configure(*state, "[disk]\n\nplayers = 10\n");
    hosted_expect(*state, "ann", "scores", NULL, 2, "config:3: [disk] has no limit called");
}

static void a_place_is_freed_by_a_kill(void **state)
{
    hosted_configure(*state, "[visitors]\nplayers = 2\nconnections = 1\n");
    Pty *ann = hosted_play(*state, "ann", NULL, "Type a name");
    hosted_expect(*state, "ann", "scores", NULL, 2, "connections with one key is 1");
    Pty *bob = hosted_play(*state, "bob", NULL, "Type a name");
    hosted_expect(*state, "cat", "scores", NULL, 2, "this host is full");
    pty_signal(ann, SIGKILL);
    pty_wait_exit(ann);
    hosted_expect(*state, "cat", "scores", NULL, 0, "None yet");
    hosted_expect(*state, "ann", "scores", NULL, 0, "None yet");
    pty_free(ann);
    pty_free(bob);
}

static void an_idle_visitor_is_saved_and_let_go(void **state)
{
    hosted_expect(*state, "ann", "name Ann", NULL, 0, "Welcome");
    hosted_expect(*state, "ann", "--lines", "rr\n", 0, "");
    hosted_configure(*state, "[visitors]\nidle = 1\n");
    Pty *playing = hosted_play(*state, "ann", NULL, "Nothing was typed for 1 s");
    Pty *unnamed = hosted_play(*state, "bob", NULL, "no name came within 1 s");
    assert_int_equal(pty_wait_exit(playing), 0);
    assert_int_equal(pty_wait_exit(unnamed), 2);
    pty_free(playing);
    pty_free(unnamed);
    hosted_configure(*state, "");
    hosted_expect(*state, "ann", "--lines", "rr\n", 0, "Solved");
}

static void an_upload_is_limited_as_sent_and_as_unpacked(void **state)
{
    Hosted *host = *state;
    hosted_configure(host, "[disk]\nupload = 4\n");
    char *pack = corridors(20, 4);
    hosted_expect(host, "ann", "add big", pack, 2, "limit on such an upload is 4 KiB");
    hosted_expect(host, "ann", "import", pack, 2, "limit on such an upload is 4 KiB");
    scratch_write(host->home, "big", pack);
    free(pack);

    Launch launch = hosted_launch(host, "ann", "add big");
    launch.arguments = NULL;
    launch.script = AT_HOME "gzip <big | cratecrawl host host";
    ProgramResult outcome = program_run(&launch);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "4 KiB, once unpacked");
    program_result_free(&outcome);
    hosted_configure(host, "");
    assert_program_prints(&launch, 0, "Added the pack big, with 20 levels.\n", "");
}

static long players_kib(const Hosted *host)
{
    char *sum =
        hosted_shell(host, "cratecrawl host host --players | awk '{s += $3} END {print s}'");
    const long kib = strtol(sum, NULL, 10);
    free(sum);
    return kib;
}

static void a_players_disk_limit_covers_uploads_imports_and_saves(void **state)
{
    hosted_configure(*state, "[disk]\nplayer = 160\n");
    char *large = corridors(50, 40), *small = corridors(50, 0);
    hosted_expect(*state, "ann", "add large", large, 2, "no room in your 160 KiB");
    hosted_expect(*state, "ann", "add small", small, 0, "Added");
    hosted_expect(*state, "ann", "import", small, 2, "no room in your 160 KiB");
    assert_between(players_kib(*state), 130, 144);

    /* What the import left is for saves, until that is used too. */
    hosted_expect(*state, "ann", "--lines", "rrrr\n", 0, "Solved");
    hosted_expect(*state, "ann", "--lines",
                  "pack small\nlevel 45\nr\nnext\nr\nnext\nr\nnext\nr\nnext\nr\nnext\nr\n", 0,
                  "Not saving: there is no room in your 160 KiB");
    assert_between(players_kib(*state), 150, 160);
    hosted_expect(*state, "ann", "export", NULL, 0, "rRRR\n");
    hosted_expect(*state, "bob", "add small", small, 0, "Added");
    free(large);
    free(small);
}

static void the_hosts_disk_limit_covers_all_players(void **state)
{
    hosted_configure(*state, "[disk]\ntotal = 1\n");
    char *pack = corridors(50, 85);
    hosted_expect(*state, "ann", "add one", pack, 0, "Added");
    hosted_expect(*state, "bob", "add one", pack, 0, "Added");
    hosted_expect(*state, "bob", "add two", pack, 2, "limit on disk for all players");
    hosted_expect(*state, "cat", "scores", NULL, 2, "no new player can join");
    hosted_expect(*state, "bob", "--lines", "rrrr\n", 0, "Solved");
    hosted_expect(*state, "bob", "export", NULL, 0, "rRRR\n");

    free(hosted_shell(*state, "rm -r \"$(dirname \"$(grep -l AAAAann host/players/*/key)\")\""));
    hosted_expect(*state, "bob", "add two", pack, 0, "Added");
    free(pack);
}

static void searches_take_turns_across_the_host(void **state)
{
    Hosted *host = *state;
    hosted_configure(host, "[solver]\nsearches = 2\nwait = 0\n");
    char *path = scratch_path(host->home, "host/searches");
    Slots *slots = slots_open(path, 2);
    assert_true(slots_take(slots) && slots_take(slots));
    assert_false(slots_take(slots));
    hosted_expect(host, "ann", "--lines", "check\n", 0, "Unknown: too many searches");
    hosted_expect(host, "ann", "import", "rRRR\n", 2, "too busy");
    slots_release(slots);
    hosted_expect(host, "ann", "--lines", "check\ncheck\n", 0, "Solvable");
    slots_close(slots);
    free(path);
}

static void settings_cannot_lift_the_solvers_limits(void **state)
{
    hosted_configure(*state, "[solver]\nmemory = 1\n");
    hosted_expect(*state, "ann", "settings", "[solver]\ntime = 3600\nmemory = 9999\n", 0, "saved");
    hosted_expect(*state, "ann", "add hard", hosted_hard_level, 0, "Added");
    hosted_expect(*state, "ann", "--lines", "pack hard\ncheck\n", 0, " 1 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOSTED_TEST(the_defaults_are_those_in_the_manual),
        HOSTED_TEST(a_fault_in_the_config_closes_the_host),
        HOSTED_TEST(a_place_is_freed_by_a_kill),
        HOSTED_TEST(an_idle_visitor_is_saved_and_let_go),
        HOSTED_TEST(an_upload_is_limited_as_sent_and_as_unpacked),
        HOSTED_TEST(a_players_disk_limit_covers_uploads_imports_and_saves),
        HOSTED_TEST(the_hosts_disk_limit_covers_all_players),
        HOSTED_TEST(searches_take_turns_across_the_host),
        HOSTED_TEST(settings_cannot_lift_the_solvers_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
