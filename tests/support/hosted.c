/* Visits to a host with no sshd. */
#include "support/hosted.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/scratch.h"
#include "support/testing.h"

const char hosted_hard_level[] = "####################\n"
                                 "#@                 #\n"
                                 "# .  $ $ #$$# .$ $ #\n"
                                 "# #$$. #  ...$$ #  #\n"
                                 "#  ..# $.$###..#.# #\n"
                                 "# # # .$    .#.# # #\n"
                                 "#  $ ...#.## $.  $ #\n"
                                 "# # .#$$.#  #.$$ $ #\n"
                                 "# $ $.  $ # .# . # #\n"
                                 "# #.$ $#.. #$.   # #\n"
                                 "# $ .$. #$.  $#$$. #\n"
                                 "#  $$ ##  $$#... # #\n"
                                 "#                  #\n"
                                 "####################\n";

int hosted_open(void **state)
{
    Hosted *host = *state = memory_new(1, sizeof *host);
    host->home = scratch_new();
    return 0;
}

int hosted_close(void **state)
{
    Hosted *host = *state;
    scratch_free(host->home);
    text_free(&host->auth);
    text_free(&host->request);
    free(host);
    return 0;
}

void hosted_configure(const Hosted *host, const char *config)
{
    scratch_write(host->home, "host/config", config);
}

Launch hosted_launch(Hosted *host, const char *who, const char *request)
{
    Text line = {0};
    text_format(&line, "publickey ssh-ed25519 AAAA%s\n", who);
    scratch_write(host->home, who, line.bytes);
    text_free(&line);
    text_cut(&host->auth, 0);
    text_format(&host->auth, "SSH_USER_AUTH=%s/%s", host->home, who);
    text_cut(&host->request, 0);
    text_format(&host->request, "SSH_ORIGINAL_COMMAND%s%s", request ? "=" : "",
                request ? request : "");
    return (Launch){.arguments = "host \"$HOME/host\"",
                    .home = host->home,
                    .environment = {host->auth.bytes, host->request.bytes}};
}

char *hosted_visit(Hosted *host, const char *who, const char *request, const char *input,
                   int status, const char *part)
{
    Launch launch = hosted_launch(host, who, request);
    launch.input = input;
    ProgramResult outcome = program_run(&launch);
    Text printed = {0};
    text_format(&printed, "%s%s", outcome.out, outcome.err);
    assert_contains(text_string(&printed), part);
    assert_int_equal(outcome.status, status);
    assert_null(strstr(text_string(&printed), host->home));
    program_result_free(&outcome);
    return text_release(&printed);
}

void hosted_expect(Hosted *host, const char *who, const char *request, const char *input,
                   int status, const char *part)
{
    free(hosted_visit(host, who, request, input, status, part));
}

Pty *hosted_play(Hosted *host, const char *who, const char *request, const char *text)
{
    const Launch launch = hosted_launch(host, who, request);
    Pty *pty = pty_start(&launch);
    pty_expect(pty, text);
    return pty;
}

char *hosted_shell(const Hosted *host, const char *script)
{
    Text whole = {0};
    text_format(&whole, AT_HOME "%s", script);
    ProgramResult outcome = program_run(&(Launch){.script = whole.bytes, .home = host->home});
    if (outcome.status != 0)
        fail_msg("%s: status %d\n%s", script, outcome.status, outcome.err);
    char *out = memory_copy_string(outcome.out);
    program_result_free(&outcome);
    text_free(&whole);
    return out;
}
