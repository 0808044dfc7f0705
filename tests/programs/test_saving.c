/* However a game ends, it reopens where it was left. */
#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#include "base/memory.h"
#include "store/disk/disk.h"
#include "support/game.h"
#include "support/scratch.h"

static const char levels[] = "#####|#@$.#|#####||########|#@ $  .#|########|";

static Game start_and_play(void)
{
    Game game = game_start(levels, "");
    game_see(&game, "nlllz", "#  @$ .#");
    return game;
}

static void check_reopens(Game *game)
{
    game_launch(game);
    game_see(game, "", "#  @$ .#");
    game_see(game, "y", "#   @$.#");
    game_see(game, "zzz", "#@ $  .#");
    game_end(game);
}

TEST(after_quitting)
{
    static const char *const keys[] = {"q", "\003", "?q", "oq"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Game game = start_and_play();
        pty_type(game.pty, keys[i]);
        game_expect_exit(&game);
        check_reopens(&game);
    }
}

TEST(after_a_signal)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        Game game = start_and_play();
        pty_signal(game.pty, signals[i]);
        game_expect_exit(&game);
        check_reopens(&game);
    }
}

TEST(after_the_line_drops)
{
    Game game = start_and_play();
    pty_hang_up(game.pty);
    assert_int_equal(pty_wait_exit(game.pty), 0);
    check_reopens(&game);
}

/* The last file that a save writes is the one that says which level is open. */
static bool has_saved(Pty *pty, const void *home)
{
    (void)pty;
    char *path = scratch_path(home, "state/cratecrawl/packs");
    Names names = {0};
    const bool found = disk_list(path, &names) == 0 && names.count > 0;
    names_free(&names);
    free(path);
    return found;
}

TEST(after_a_kill_once_the_game_has_sat_a_moment)
{
    Game game = start_and_play();
    pty_expect_that(game.pty, has_saved, game.home, "a save");
    pty_signal(game.pty, SIGKILL);
    pty_wait_exit(game.pty);
    check_reopens(&game);
}

/* While the test calls no pty function, nothing reads the game's output. */
TEST(a_stalled_link_holds_up_neither_a_save_nor_the_end)
{
    Text pack = {0};
    text_format(&pack, "#@$.#||#@%199s#|", "");
    for (int i = 1; i <= 100 * 100; i++)
        text_format(&pack, "%s$.%s", i % 100 == 1 ? "#" : "", i % 100 == 0 ? "#|" : "");
    Game game = game_prepare(pack.bytes, "theme = default\n");
    game.launch.columns = 420;
    game.launch.rows = 110;
    game_launch(&game);
    const struct timespec moment = {.tv_nsec = 10 * 1000 * 1000};
    int patience = PATIENCE_SECONDS * 100;
    for (pty_type(game.pty, "n"); !has_saved(NULL, game.home); nanosleep(&moment, NULL))
        assert_true(--patience > 0);
    siginfo_t ended = {0};
    for (pty_signal(game.pty, SIGTERM); ended.si_pid == 0; nanosleep(&moment, NULL))
        assert_true(--patience > 0 && waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0);
    assert_int_equal(pty_wait_exit(game.pty), 0);
    text_free(&pack);
    game_end(&game);
}

TEST(a_win_is_saved_before_it_is_shown)
{
    Game game = game_start(levels, "");
    game_see(&game, "l", "Solved");
    pty_signal(game.pty, SIGKILL);
    pty_wait_exit(game.pty);
    game_launch(&game);
    game_see(&game, "", "Your best: 1 move");
    game_end(&game);
}

static int times_said(const Pty *pty, const char *words)
{
    int count = 0;
    for (const char *at = pty_output(pty); (at = strstr(at, words)); at++)
        count++;
    return count;
}

TEST(with_nowhere_to_save_it_says_so_once_and_plays_on)
{
    Game game = game_prepare(levels, "");
    scratch_write(game.home, "state", "a file where the folder should be");
    game_launch(&game);
    game_see(&game, "nl", "Not saving");
    pty_type(game.pty, "\033");
    pty_expect_gone(game.pty, "Not saving");
    const int before = times_said(game.pty, "Not saving");
    game_see(&game, "lll", "Solved");
    pty_type(game.pty, "plq");
    game_expect_exit(&game);
    assert_int_equal(times_said(game.pty, "Not saving"), before);
    game_end(&game);
}

TEST(a_failure_in_the_last_save_is_printed)
{
    Game game = game_prepare(levels, "");
    game.launch.environment[0] = "HOME";
    game.launch.environment[1] = "XDG_STATE_HOME";
    game_launch(&game);
    game_see(&game, "nlq", "cratecrawl: Not saving");
    game_expect_exit(&game);
    game_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_quitting),
        cmocka_unit_test(after_a_signal),
        cmocka_unit_test(after_the_line_drops),
        cmocka_unit_test(after_a_kill_once_the_game_has_sat_a_moment),
        cmocka_unit_test(a_stalled_link_holds_up_neither_a_save_nor_the_end),
        cmocka_unit_test(a_win_is_saved_before_it_is_shown),
        cmocka_unit_test(with_nowhere_to_save_it_says_so_once_and_plays_on),
        cmocka_unit_test(a_failure_in_the_last_save_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
