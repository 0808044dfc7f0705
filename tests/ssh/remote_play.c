/* Plays through a real `ssh -t`. with_sshd.sh provides the server, on this same machine. */
#include "support/testing.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "support/pty.h"
#include "support/scratch.h"

static const char LEVEL[] = "Far away\n\n"
                            "##########\n"
                            "#@   $  .#\n"
                            "#        #\n"
                            "##########\n";

typedef struct {
    const char *ssh_config;
    char *home; /* the remote one */
} Host;

static int host_open(void **state)
{
    Host *host = *state;
    host->home = scratch_new();
    scratch_write(host->home, "level", LEVEL);
    return 0;
}

static int host_close(void **state)
{
    const Host *host = *state;
    scratch_free(host->home);
    return 0;
}

/* Runs a sh command on the host, in its home, and waits for the level to show. */
static Pty *log_in(const Host *host, const char *term, const char *command)
{
    Text text = {0};
    text_format(&text,
                "export CRATECRAWL='%s' HOME='%s' LC_ALL=C.UTF-8\n"
                "unset XDG_STATE_HOME XDG_CONFIG_HOME XDG_DATA_HOME\n"
                "cd\n%s\n",
                getenv("CRATECRAWL"), host->home, command);
    scratch_write(host->home, "login", text.bytes);
    text_cut(&text, 0);
    text_format(&text, "exec ssh -F '%s' -t game exec sh '%s/login'", host->ssh_config, host->home);
    Pty *pty = pty_start(&(Launch){.script = text.bytes, .term = term});
    text_free(&text);
    pty_expect(pty, "Far away");
    return pty;
}

static void log_out(Pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_restored(pty));
    pty_free(pty);
}

/* The game holds the other end of a FIFO, which closes only when no process of it is left. */
static void drop_and_resume(const Host *host, const char *command)
{
    char *path = scratch_path(host->home, "alive");
    assert_int_equal(mkfifo(path, S_IRUSR | S_IWUSR), 0);
    struct pollfd alive = {.fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), .events = POLLIN};
    free(path);

    Pty *pty = log_in(host, NULL, command);
    pty_type(pty, "llll");
    pty_expect(pty, "Pushes 1");
    assert_int_equal(poll(&alive, 1, 0), 0);
    pty_signal(pty, SIGKILL);
    assert_int_equal(poll(&alive, 1, PATIENCE_SECONDS * 1000), 1);
    close(alive.fd);
    pty_free(pty);

    pty = log_in(host, NULL, "exec \"$CRATECRAWL\" level");
    pty_expect(pty, "Moves 4");
    pty_type(pty, "z");
    pty_expect(pty, "Pushes 0");
    pty_type(pty, "yll");
    pty_expect(pty, "Solved");
    log_out(pty);
}

static void a_dropped_connection_saves_and_exits(void **state)
{
    drop_and_resume(*state, "exec \"$CRATECRAWL\" level 3>alive");
}

static void so_it_does_when_no_hang_up_signal_reaches_the_game(void **state)
{
    drop_and_resume(*state, "trap : HUP; \"$CRATECRAWL\" level 3>alive; exit");
}

static void piped_levels_play_and_the_window_can_change(void **state)
{
    Pty *pty = log_in(*state, NULL, "cat level | \"$CRATECRAWL\"");
    pty_type(pty, "\033[Cc");
    pty_expect(pty, "Moves 1");
    pty_expect(pty, "Solvable");
    pty_resize(pty, 60, 12);
    pty_type(pty, "\033OC");
    pty_expect(pty, "Moves 2");
    pty_expect(pty, "quit"); /* the line of keys has moved up into the smaller window */
    log_out(pty);
}

static void a_terminal_that_the_host_does_not_know_still_plays(void **state)
{
    Pty *pty = log_in(*state, "xterm-unheard-of", "exec \"$CRATECRAWL\" level");
    pty_expect(pty, "xterm-unheard-of");
    pty_type(pty, "l");
    pty_expect(pty, "Moves 1");
    log_out(pty);
}

#define HOST_TEST(name) cmocka_unit_test_prestate_setup_teardown(name, host_open, host_close, &host)

int main(int count, char **arguments)
{
    assert_int_equal(count, 2);
    Host host = {.ssh_config = arguments[1]};
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_dropped_connection_saves_and_exits),
        HOST_TEST(so_it_does_when_no_hang_up_signal_reaches_the_game),
        HOST_TEST(piped_levels_play_and_the_window_can_change),
        HOST_TEST(a_terminal_that_the_host_does_not_know_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
