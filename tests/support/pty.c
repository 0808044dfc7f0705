/* Plays the real program on a pseudo-terminal, and reads its screen back through libvterm. */
#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { LONGEST_NAP_MILLISECONDS = 32, LINE_CLOSED = -1 };

struct Pty {
    int line;   /* our end */
    int device; /* the program's end, held open so that its settings outlast the program */
    struct termios settings;
    pid_t process;
    bool ended;
    int status;
    char *home;
    Display *display;
    Text output;
};

/* Takes in one read's worth, if any comes in time. */
static bool receive(Pty *pty, int milliseconds)
{
    struct pollfd line = {.fd = pty->line, .events = POLLIN};
    if (poll(&line, 1, milliseconds) <= 0)
        return false;
    char bytes[BUFSIZ];
    const ssize_t length = read(pty->line, bytes, sizeof bytes);
    if (length <= 0)
        return false;
    text_add_bytes(&pty->output, bytes, (size_t)length);
    display_write(pty->display, bytes, (size_t)length);
    return true;
}

static void drain(Pty *pty)
{
    /* The limit is far more than a pty holds. It keeps endless output from hanging a test. */
    for (int reads = 0; reads < 1000 && receive(pty, 0); reads++)
        continue;
}

Pty *pty_start(const Launch *launch)
{
    Pty *pty = memory_new(1, sizeof *pty);
    pty->line = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->line >= 0 && grantpt(pty->line) == 0 && unlockpt(pty->line) == 0);
    assert_int_equal(fcntl(pty->line, F_SETFD, FD_CLOEXEC), 0);
    assert_int_equal(fcntl(pty->line, F_SETFL, O_NONBLOCK), 0);
    const char *device = ptsname(pty->line);
    pty->device = open(device, O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->device, &pty->settings), 0);

    pty->display = display_new(!launch->locale || strstr(launch->locale, "UTF-8"));
    pty_resize(pty, launch->columns ? launch->columns : 80, launch->rows ? launch->rows : 24);
    pty->home = scratch_new();
    pty->process = program_start(launch, device, pty->home);
    return pty;
}

void pty_free(Pty *pty)
{
    if (pty_running(pty)) {
        kill(-pty->process, SIGKILL);
        kill(pty->process, SIGKILL); /* it may not have made its group yet */
        program_wait(pty->process);
    }
    pty_hang_up(pty);
    close(pty->device);
    scratch_free(pty->home);
    display_free(pty->display);
    text_free(&pty->output);
    free(pty);
}

static void give_up(Pty *pty, const char *what)
{
    /* Not through cmocka, which cuts long messages short. */
    const DisplayCursor cursor = pty_cursor(pty);
    fprintf(stderr, "The screen, with the cursor in column %d, row %d:\n%s", cursor.column,
            cursor.row, pty_screen(pty));
    if (pty_running(pty))
        fail_msg("gave up waiting for: %s", what);
    fail_msg("the program ended with status %d, while waiting for: %s", pty->status, what);
}

/* Zeroed, it is a wait that has just begun. */
typedef struct {
    double seconds, last_woken;
    int nap_milliseconds;
} Wait;

/* Sleeps until output comes or a short time has passed, and returns whether there is patience left.
 * The naps grow, to leave the processor to the program. One that overruns by much means that the
 * test itself was not being run, and counts for only a second. */
static bool keep_waiting(Pty *pty, Wait *wait)
{
    if (wait->nap_milliseconds < LONGEST_NAP_MILLISECONDS)
        wait->nap_milliseconds += 1 + wait->nap_milliseconds / 2;
    receive(pty, wait->nap_milliseconds);
    const double now = clock_seconds(), passed = now - wait->last_woken;
    wait->seconds += passed < 1 ? passed : 1;
    wait->last_woken = now;
    return wait->seconds < (double)PATIENCE_SECONDS;
}

void pty_type(Pty *pty, const char *bytes)
{
    pty_type_bytes(pty, bytes, strlen(bytes));
}

void pty_type_bytes(Pty *pty, const char *bytes, size_t length)
{
    Wait wait = {0};
    while (length > 0) {
        const ssize_t sent = write(pty->line, bytes, length);
        if (sent > 0) {
            bytes += sent;
            length -= (size_t)sent;
        } else if (!pty_running(pty) || !keep_waiting(pty, &wait)) {
            give_up(pty, "keys to be read");
        }
    }
}

void pty_type_slowly(Pty *pty, const char *bytes)
{
    for (; *bytes; bytes++) {
        pty_type_bytes(pty, bytes, 1);
        pty_wait_read(pty);
    }
}

void pty_resize(Pty *pty, int columns, int rows)
{
    drain(pty);
    display_resize(pty->display, columns, rows);
    const struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    assert_int_equal(ioctl(pty->line, TIOCSWINSZ, &size), 0);
}

void pty_signal(Pty *pty, int signal_number)
{
    assert_int_equal(kill(pty->process, signal_number), 0);
}

void pty_hang_up(Pty *pty)
{
    if (pty->line != LINE_CLOSED)
        close(pty->line);
    pty->line = LINE_CLOSED;
}

void pty_expect_that(Pty *pty, bool (*holds)(Pty *, const void *), const void *argument,
                     const char *what)
{
    Wait wait = {0};
    for (;;) {
        const bool running = pty_running(pty); /* asked first, so its last output is not missed */
        drain(pty);
        if (holds(pty, argument))
            return;
        if (!running || !keep_waiting(pty, &wait))
            give_up(pty, what);
    }
}

static bool shows(Pty *pty, const void *text)
{
    return pty_find(pty, text, NULL, NULL);
}

static bool lacks(Pty *pty, const void *text)
{
    return !shows(pty, text);
}

static bool has_ended(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->ended;
}

static bool has_read(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->ended || poll(&(struct pollfd){.fd = pty->device, .events = POLLIN}, 1, 0) == 0;
}

void pty_expect(Pty *pty, const char *text)
{
    pty_expect_that(pty, shows, text, text);
}

void pty_expect_gone(Pty *pty, const char *text)
{
    pty_expect_that(pty, lacks, text, "text to go");
}

static bool has_cursor_at(Pty *pty, const void *argument)
{
    const DisplayCursor *wanted = argument, cursor = pty_cursor(pty);
    return cursor.column == wanted->column && cursor.row == wanted->row;
}

void pty_expect_cursor(Pty *pty, int column, int row)
{
    char what[64];
    snprintf(what, sizeof what, "the cursor to be in column %d, row %d", column, row);
    pty_expect_that(pty, has_cursor_at, &(DisplayCursor){.column = column, .row = row}, what);
}

void pty_pause(Pty *pty, int milliseconds)
{
    const double end = clock_seconds() + milliseconds / 1000.0;
    while (clock_seconds() < end)
        receive(pty, 1);
}

void pty_wait_read(Pty *pty)
{
    pty_expect_that(pty, has_read, NULL, "keys to be read");
}

/* The game reads only between frames, and takes this byte for no key at all. */
void pty_finish_frame(Pty *pty)
{
    pty_type(pty, "\233");
    pty_wait_read(pty);
    drain(pty);
}

int pty_wait_exit(Pty *pty)
{
    pty_expect_that(pty, has_ended, NULL, "the program to end");
    return pty->status;
}

const char *pty_screen(Pty *pty)
{
    return display_text(pty->display);
}

bool pty_find(const Pty *pty, const char *text, int *column, int *row)
{
    return display_find(pty->display, text, column, row);
}

void pty_locate(Pty *pty, const char *text, int *column, int *row)
{
    pty_expect(pty, text);
    pty_finish_frame(pty);
    assert_true(pty_find(pty, text, column, row));
}

DisplayCell pty_cell(const Pty *pty, int column, int row)
{
    return display_cell(pty->display, column, row);
}

DisplayCursor pty_cursor(const Pty *pty)
{
    return display_cursor(pty->display);
}

const char *pty_output(const Pty *pty)
{
    return text_string(&pty->output);
}

size_t pty_output_length(const Pty *pty)
{
    return pty->output.length;
}

bool pty_running(Pty *pty)
{
    pty->ended = pty->ended || program_ended(pty->process, &pty->status);
    return !pty->ended;
}

bool pty_restored(const Pty *pty)
{
    const struct termios *before = &pty->settings;
    struct termios now;
    return tcgetattr(pty->device, &now) == 0 && now.c_iflag == before->c_iflag &&
           now.c_oflag == before->c_oflag && now.c_cflag == before->c_cflag &&
           now.c_lflag == before->c_lflag && memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0 &&
           display_in_normal_modes(pty->display);
}
