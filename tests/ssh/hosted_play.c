/* Visits a host through a real sshd, which follows one of the two blocks in cratecrawl-host(8).
 * with_sshd.sh provides it, on this same machine. */
#include "support/testing.h"

#include <signal.h>
#include <string.h>

#include "base/text.h"
#include "support/pty.h"

typedef struct {
    const char *ssh_config;
    bool takes_any_key;
} Server;

/* A sh script in which `ssh` reaches the server, and $work is its folder. */
static Text make_script(const Server *server, const char *commands)
{
    Text script = {0};
    text_format(&script,
                "config='%s'; work=${config%%/*}; cd\n"
                "ssh() { command ssh -F \"$config\" \"$@\"; }\n%s",
                server->ssh_config, commands);
    return script;
}

static void expect(const Server *server, const char *commands, int status, const char *part)
{
    Text script = make_script(server, commands), printed = {0};
    ProgramResult outcome = program_run(&(Launch){.script = script.bytes});
    text_format(&printed, "%s%s", outcome.out, outcome.err);
    assert_contains(text_string(&printed), part);
    assert_int_equal(outcome.status, status);
    program_result_free(&outcome);
    text_free(&printed);
    text_free(&script);
}

static Pty *log_in(const Server *server, const char *text)
{
    Text script = make_script(server, "exec ssh -F \"$config\" game");
    Pty *pty = pty_start(&(Launch){.script = script.bytes});
    text_free(&script);
    pty_expect(pty, text);
    return pty;
}

static void a_newcomer_picks_a_name_and_resumes_after_a_drop(void **state)
{
    Pty *pty = log_in(*state, "Type a name");
    pty_type(pty, "Ann\r");
    pty_expect(pty, "Moves 0");
    pty_type(pty, "ll");
    pty_expect(pty, "Moves 2");
    pty_signal(pty, SIGKILL);
    pty_free(pty);

    pty = log_in(*state, "Moves 2");
    pty_type(pty, "ll");
    pty_expect(pty, "Solved");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_restored(pty));
    pty_free(pty);
    expect(*state, "ssh game scores", 0, "1  Ann               4 moves, 3 pushes");
}

static void things_move_in_and_out(void **state)
{
    expect(*state, "printf '######\\n#@$ .#\\n######\\n' | ssh game add mine", 0, "Added");
    expect(*state, "printf 'pack mine\\nrr\\n' | ssh game -- --lines", 0, "Solved");
    expect(*state, "ssh game export | grep -x RR", 0, "RR");
    expect(*state, "ssh game export >mine.sok; ssh game import <mine.sok", 0, "0 invalid");
}

static void a_stranger_is_let_in_only_by_a_public_host(void **state)
{
    const Server *server = *state;
    const char *visit = "ssh-keygen -q -t ecdsa -N '' -f key; ssh -i key keyless export";
    if (server->takes_any_key)
        expect(server, visit, 0, "nothing to export");
    else
        expect(server, visit, 255, "Permission denied (publickey)");
    expect(server, "ssh keyless scores", 255, "ssh-keygen makes one");
    expect(server, "grep -c AuthorizedKeysCommand \"$work/log\"", 1, "0");
}

static void there_is_no_shell_file_transfer_or_forwarding(void **state)
{
    expect(*state, "ssh game 'echo $HOME'", 2, "does not offer that");
    expect(*state, "sftp -F \"$config\" game", 255, "no shell, sftp or scp");
    expect(*state, "ssh -W \"127.0.0.1:$(ssh -G game | sed -n 's/^port //p')\" game", 255,
           "administratively prohibited");
    expect(*state, "ssh -o ExitOnForwardFailure=yes -R \"$PWD/in:$PWD/out\" game scores", 255,
           "forwarding failed");
}

static void the_clients_variables_name_no_path(void **state)
{
    expect(
        *state,
        "echo r | ssh -o SetEnv=\"XDG_STATE_HOME=$PWD/state\" game -- --lines && test ! -e state",
        0, "Moves");
}

static void a_banned_key_is_refused(void **state)
{
    expect(*state, "\"$CRATECRAWL\" host \"$work/host\" --ban Ann; ssh game scores", 2, "banned");
}

#define SERVER_TEST(name) cmocka_unit_test_prestate(name, &server)

/* The tests share one host, and each goes on from the one before. */
int main(int count, char **arguments)
{
    assert_int_equal(count, 3);
    Server server = {arguments[1], strcmp(arguments[2], "public") == 0};
    const struct CMUnitTest tests[] = {
        SERVER_TEST(a_newcomer_picks_a_name_and_resumes_after_a_drop),
        SERVER_TEST(things_move_in_and_out),
        SERVER_TEST(a_stranger_is_let_in_only_by_a_public_host),
        SERVER_TEST(there_is_no_shell_file_transfer_or_forwarding),
        SERVER_TEST(the_clients_variables_name_no_path),
        SERVER_TEST(a_banned_key_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
