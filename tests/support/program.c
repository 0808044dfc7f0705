/* Runs the real program in an environment of its own. */
#include "support/program.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/scratch.h"
#include "support/testing.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

enum { STATUS_NOT_STARTED = 127 };

/* The child cannot fail a test, so it gives up with a status that no test expects. */
static void child_require(bool condition)
{
    if (!condition)
        _exit(STATUS_NOT_STARTED);
}

static void child_open(int descriptor, const char *path, int flags)
{
    const int opened = open(path, flags, S_IRUSR | S_IWUSR);
    child_require(opened >= 0 && dup2(opened, descriptor) >= 0);
    if (opened != descriptor)
        close(opened);
}

static void child_connect(const char *device, const char *capture)
{
    child_require(setsid() >= 0);
    if (device) {
        for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
            child_open(descriptor, device, O_RDWR);
        child_require(ioctl(STDIN_FILENO, TIOCSCTTY, 0) == 0);
    } else {
        child_open(STDIN_FILENO, "/dev/null", O_RDONLY);
        child_open(STDOUT_FILENO, scratch_path(capture, "out"), O_WRONLY | O_CREAT | O_TRUNC);
        child_open(STDERR_FILENO, scratch_path(capture, "err"), O_WRONLY | O_CREAT | O_TRUNC);
    }
}

/* Input may exceed what a pipe holds, so a process of its own writes it. */
static void child_feed(const char *input, size_t length)
{
    int ends[2];
    child_require(pipe(ends) == 0);
    const pid_t feeder = fork();
    child_require(feeder >= 0);
    if (feeder == 0) {
        close(ends[0]);
        _exit(write(ends[1], input, length) < 0);
    }
    child_require(dup2(ends[0], STDIN_FILENO) >= 0);
    close(ends[0]);
    close(ends[1]);
}

static void child_clear_environment(void)
{
    static const char *const kept[] = {"PATH",         "CRATECRAWL",    "TERMINFO_DIRS",
                                       "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"};
    const char *values[COUNT_OF(kept)];
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        values[i] = getenv(kept[i]);
    environ = memory_new(1, sizeof *environ);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (values[i])
            setenv(kept[i], values[i], true);
}

static void child_set_environment(const Launch *launch, const char *home)
{
    setenv("HOME", home, true);
    setenv("XDG_STATE_HOME", scratch_path(home, "state"), true);
    setenv("XDG_CONFIG_HOME", scratch_path(home, "config"), true);
    setenv("XDG_DATA_HOME", scratch_path(home, "data"), true);
    setenv("XDG_DATA_DIRS", scratch_path(home, "share"), true);
    setenv("TERM", launch->term ? launch->term : "xterm-256color", true);
    setenv("LC_ALL", launch->locale ? launch->locale : "C.UTF-8", true);
    for (size_t i = 0; i < MAX_VARIABLES && launch->environment[i]; i++) {
        if (strchr(launch->environment[i], '='))
            putenv(memory_copy_string(launch->environment[i]));
        else
            unsetenv(launch->environment[i]);
    }
}

/* Signals that nohup or a background job ignores would stay ignored in the program. */
static void child_reset_signals(void)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGTSTP};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], SIG_DFL);
}

pid_t program_start(const Launch *launch, const char *device, const char *capture)
{
    if (!getenv("CRATECRAWL"))
        fail_msg("%s", "set CRATECRAWL to the program under test, as `make check` does");
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process > 0)
        return process;

    child_reset_signals();
    child_connect(device, capture);
    if (launch->input)
        child_feed(launch->input,
                   launch->input_length ? launch->input_length : strlen(launch->input));
    child_clear_environment();
    child_set_environment(launch, launch->home ? launch->home : capture);
    Text command = {0};
    text_format(&command, "exec \"$CRATECRAWL\" %s", launch->arguments ? launch->arguments : "");
    execl("/bin/sh", "sh", "-c", launch->script ? launch->script : command.bytes, (char *)NULL);
    _exit(STATUS_NOT_STARTED);
}

bool program_ended(pid_t process, int *status)
{
    int report;
    if (waitpid(process, &report, WNOHANG) != process)
        return false;
    *status = WIFSIGNALED(report) ? STATUS_SIGNAL + WTERMSIG(report) : WEXITSTATUS(report);
    return true;
}

int program_wait(pid_t process)
{
    const double deadline = clock_seconds() + (double)PATIENCE_SECONDS;
    int status = 0;
    while (!program_ended(process, &status)) {
        if (clock_seconds() > deadline) {
            kill(-process, SIGKILL);
            fail_msg("%s", "the program did not end");
        }
        poll(NULL, 0, 1);
    }
    return status;
}

ProgramResult program_run(const Launch *launch)
{
    char *capture = scratch_new();
    ProgramResult outcome = {.status = program_wait(program_start(launch, NULL, capture))};
    outcome.out = scratch_read(capture, "out");
    outcome.err = scratch_read(capture, "err");
    scratch_free(capture);
    return outcome;
}

void program_result_free(ProgramResult *outcome)
{
    free(outcome->out);
    free(outcome->err);
    *outcome = (ProgramResult){0};
}

void assert_program_prints(const Launch *launch, int status, const char *out, const char *err)
{
    ProgramResult outcome = program_run(launch);
    assert_string_equal(outcome.err, err);
    assert_string_equal(outcome.out, out);
    assert_int_equal(outcome.status, status);
    program_result_free(&outcome);
}
