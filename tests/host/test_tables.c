/* What ranks in a host's shared tables, and what the administrator can do about it. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/hosted.h"
#include "support/scratch.h"

#include "base/date.h"
#include "generate/nests/floors.h"

static void assert_scores(Hosted *host, const char *who, const char *part)
{
    hosted_expect(host, who, "scores", NULL, 0, part);
}

static void assert_no_solution_ranks(Hosted *host)
{
    assert_scores(host, "ann", "solutions on this host\nNone yet.\n");
}

static void a_player_has_one_row_with_their_best(void **state)
{
    hosted_expect(*state, "ann", "--lines", "Ann\nrlrrrr\n", 0, "Solved");
    hosted_expect(*state, "bob", "--lines", "Bob\nrrrr\n", 0, "Solved");
    assert_scores(*state, "ann",
                  "first-steps 1: Push\n"
                  "   1  Bob               4 moves, 3 pushes\n"
                  "   2  Ann               6 moves, 3 pushes (you)\n");
    hosted_expect(*state, "ann", "--lines", "level 1\nrestart\nrrrr\n", 0, "Solved");
    hosted_expect(*state, "bob", "--lines", "level 1\nrestart\nrlrlrrrr\n", 0, "Solved");
    char *scores = hosted_visit(*state, "cat", "scores", NULL, 0, "first-steps 1: Push\n");
    assert_string_equal(strstr(scores, "   1"), "   1  Bob               4 moves, 3 pushes\n"
                                                "   2  Ann               4 moves, 3 pushes\n");
    free(scores);
}

static void imported_pasted_and_aided_solutions_do_not_rank(void **state)
{
    hosted_expect(*state, "ann", "import", "rRRR\n", 0, "1 new");
    hosted_expect(*state, "bob", "--lines", "paste rrrr\n", 0, "Solved");
    hosted_expect(*state, "cat", "--lines", "hint\nhint\nrrrr\n", 0, "Solved");
    hosted_expect(*state, "dan", "--lines", "paste rrr\n", 0, "");
    hosted_expect(*state, "dan", "--lines", "r\n", 0, "Solved");
    assert_no_solution_ranks(*state);
}

static void help_on_a_twin_or_from_the_optimizer_does_not_rank(void **state)
{
    hosted_expect(*state, "ann", "add twin", "########\n#.  $ @#\n########\n", 0, "Added");
    hosted_expect(*state, "ann", "--lines", "Ann\npack twin\nhint\nhint\n", 0, "");
    hosted_expect(*state, "ann", "--lines", "pack first-steps\nrrrr\n", 0, "with help");
    hosted_expect(*state, "bob", "import", "rlrRRR\n", 0, "1 new");
    hosted_expect(*state, "bob", "--lines", "Bob\nlevel 1\noptimize\nrrrr\n", 0, "with help");
    assert_no_solution_ranks(*state);
    hosted_expect(*state, "ann", "--lines", "level 1\nrrrr\n", 0, "Solved");
    assert_scores(*state, "ann", "   1  Ann ");
}

static void only_built_in_levels_have_tables(void **state)
{
    hosted_expect(*state, "ann", "add mine", "Push\n\n#####\n#@$.#\n#####\n", 0, "Added");
    hosted_expect(*state, "ann", "--lines", "pack mine\nr\n", 0, "Solved");
    assert_no_solution_ranks(*state);
    free(hosted_shell(*state, "test ! -e host/tables"));
}

static void a_daily_run_ranks_once_and_takes_no_paste(void **state)
{
    Text waits = {0};
    text_add(&waits, "Ann\npaste ..\n");
    text_add(&waits, "give-up\ngive-up\n");
    hosted_expect(*state, "ann", "nests --daily --lines", waits.bytes, 0, "takes no pasted moves");
    char *first =
        hosted_visit(*state, "ann", "scores", NULL, 0, "   1  Ann               floor 1, ");
    assert_contains(first, "Nests, 2024-03-01");
    hosted_expect(*state, "ann", "nests --daily --lines", waits.bytes, 0, "ractice");
    assert_scores(*state, "ann", first);
    hosted_expect(*state, "bob", "dungeon --daily --lines", "paste ..\n", 0, "no pasted moves");
    hosted_expect(*state, "bob", "dungeon --seed 1 --lines", "best-runs\n", 0, "   1  Ann");
    free(first);
    text_free(&waits);
}

static void a_row_of_the_day_opens_that_run_once_one_s_own_has_ended(void **state)
{
    const NestsFloor floor = nests_floor_generate(outline_daily(date_today()), 1, STAIR_QUIET);
    Text ann = {0};
    text_format(&ann, "Ann\n%s\nquiet\ngive-up\ngive-up\n", floor.proof);
    hosted_expect(*state, "ann", "nests --daily --lines", ann.bytes, 0, "Gave up on floor 2");
    hosted_expect(*state, "bob", "nests --daily --lines", "Bob\nreplay 1\n", 0,
                  "once your own daily has ended");
    hosted_expect(*state, "bob", "nests --daily --lines", "give-up\ngive-up\nreplay 1\nright\n", 0,
                  "The line of Ann: floor 1, turn 1 of");
    hosted_expect(*state, "bob", "nests --lines", "replay 3\n", 0, "no run to watch in row 3");
    Pty *pty = hosted_play(*state, "bob", "nests --seed 4 --pact lid-echo", "Lid: ");
    pty_type(pty, "S");
    pty_expect(pty, "   2  Bob");
    pty_type(pty, "1");
    pty_expect(pty, "The line of Ann: floor 1, turn 0 of");
    pty_free(pty);

    hosted_expect(*state, "bob", "nests --seed 20240301 --lines", "give-up\ngive-up\nbest-runs\n",
                  0, "Nests, 2024-03-01, by the first rules\n   1  Bob");
    hosted_expect(*state, "bob", "nests --daily --pact lid-echo", NULL, 2, "ask for");
    hosted_expect(*state, "bob", "dungeon --pact lid-echo", NULL, 2, "ask for");
    text_free(&ann);
}

static void the_administrator_removes_a_name_and_bans_a_key(void **state)
{
    hosted_expect(*state, "ann", "--lines", "Rude\nrrrr\n", 0, "Solved");
    hosted_expect(*state, "bob", "--lines", "Bob\nrlrrrr\n", 0, "Solved");
    free(hosted_shell(*state, "cratecrawl host host --remove-name rude"));
    assert_scores(*state, "bob", "   1  (no name) ");
    hosted_expect(*state, "ann", "--lines", "Rude\n", 0, "That name is taken");
    hosted_expect(*state, "ann", "name Ann", NULL, 0, "Welcome");
    assert_scores(*state, "bob", "   1  Ann ");

    char *list = hosted_shell(*state, "cratecrawl host host --ban Ann --players | cut -f 1,4,5");
    assert_contains(list, "Ann\tbanned\tssh-ed25519 AAAAann\n");
    assert_contains(list, "Bob\tallowed\tssh-ed25519 AAAAbob\n");
    free(list);
    hosted_expect(*state, "ann", "export", NULL, 2, "this key is banned");
    assert_scores(*state, "bob", "   1  Bob ");
    free(hosted_shell(*state, "cratecrawl host host --ban Nobody; test $? = 1"));

    const Hosted *host = *state;
    scratch_write(host->home, "host/banned",
                  "# ssh-ed25519 AAAAann\nssh-ed25519 AAAAann2\npty ssh-ed25519 AAAAcat a@b");
    hosted_expect(*state, "ann", "export", NULL, 0, "rRRR");
    hosted_expect(*state, "cat", "scores", NULL, 2, "this key is banned");
}

static void a_damaged_table_is_set_aside(void **state)
{
    hosted_expect(*state, "ann", "--lines", "Ann\nrlrrrr\n", 0, "Solved");
    free(hosted_shell(*state, "for t in host/tables/*.new; do echo junk >${t%.new}; done"));
    assert_scores(*state, "bob", "   1  Ann ");
    free(hosted_shell(*state, "ls host/tables/*.damaged"));
}

int main(void)
{
    const char *dated = getenv("CRATECRAWL_DATED");
    assert_true(dated && setenv("CRATECRAWL", dated, true) == 0);
    const struct CMUnitTest tests[] = {
        HOSTED_TEST(a_player_has_one_row_with_their_best),
        HOSTED_TEST(imported_pasted_and_aided_solutions_do_not_rank),
        HOSTED_TEST(help_on_a_twin_or_from_the_optimizer_does_not_rank),
        HOSTED_TEST(only_built_in_levels_have_tables),
        HOSTED_TEST(a_daily_run_ranks_once_and_takes_no_paste),
        HOSTED_TEST(the_administrator_removes_a_name_and_bans_a_key),
        HOSTED_TEST(a_damaged_table_is_set_aside),
        HOSTED_TEST(a_row_of_the_day_opens_that_run_once_one_s_own_has_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
