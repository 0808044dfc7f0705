/* Runs the real program, $CRATECRAWL, in an environment of its own. Any failure fails the test. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum {
    PATIENCE_SECONDS = 60, /* for anything a test waits for: only a fault takes this long */
    STATUS_SIGNAL = 128,   /* plus its number: the status of a program that a signal ended */
    MAX_VARIABLES = 8,
};

/* How to start the program. Any field may be left out.
 *
 * It runs in the top folder. HOME is `home`; XDG_STATE_HOME, XDG_CONFIG_HOME, XDG_DATA_HOME and
 * XDG_DATA_DIRS are its state/, config/, data/ and share/, which need not exist. Of the test's own
 * environment it gets only PATH, CRATECRAWL and the settings of terminfo and the sanitizers. */
typedef struct {
    const char *arguments; /* as sh reads them: "solve --json \"$HOME/pack.xsb\" >/dev/full" */
    const char *script;    /* instead, a whole sh command: "$CRATECRAWL generate | $CRATECRAWL" */
    const char *input;     /* piped to stdin; else stdin is the terminal, or /dev/null if none */
    size_t input_length;   /* if `input` is not a string */
    const char *home;      /* a scratch folder; else a new one that lasts as long as the run */
    const char *term;      /* else xterm-256color */
    const char *locale;    /* LC_ALL; else C.UTF-8 */
    int columns, rows;     /* of the terminal, if there is one; else 80 x 24 */
    const char *environment[MAX_VARIABLES]; /* applied last: "NAME=value", or "NAME" to unset */
} Launch;

typedef struct {
    int status;
    char *out, *err;
} ProgramResult;

/* Runs to the end with no terminal. Release the result with program_result_free(). */
ProgramResult program_run(const Launch *launch);
void program_result_free(ProgramResult *outcome);

/* Runs it, and fails the test unless it ends with exactly this status and output. */
void assert_program_prints(const Launch *launch, int status, const char *out, const char *err);

/* What to put before a script so that it runs in HOME and can call the program `cratecrawl`. */
#define AT_HOME "cd \"$HOME\"; cratecrawl() { \"$CRATECRAWL\" \"$@\"; }\n"

/* Starts a new session. Its terminal is `device`, a path; with NULL it has none, and its output
 * goes to the files "out" and "err" in the folder `capture`, which is also the default home. */
pid_t program_start(const Launch *launch, const char *device, const char *capture);

/* Whether the process has ended, and if so its status. Does not wait. */
bool program_ended(pid_t process, int *status);

/* Waits for the process to end, and returns its status. */
int program_wait(pid_t process);

#endif
