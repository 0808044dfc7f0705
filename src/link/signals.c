/* Catching signals. */
#include "link/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"
#include "link/descriptors.h"

static const struct {
    int number;
    Signal meaning;
} caught[] = {
    {SIGHUP, SIGNAL_END},      {SIGINT, SIGNAL_END},   {SIGQUIT, SIGNAL_END},
    {SIGTERM, SIGNAL_END},     {SIGTSTP, SIGNAL_STOP}, {SIGCONT, SIGNAL_CONTINUE},
    {SIGWINCH, SIGNAL_RESIZE},
};

/* What the handlers share with the program. */
static atomic_int pending[SIGNAL_COUNT];
static atomic_int wake_fd;
static atomic_int ending;        /* the program has been told to end */
static atomic_int guarded_fd;    /* the descriptor being written to, or -1 */
static atomic_int patient_ticks; /* for how many ticks of the timer that write may stall */
static atomic_int stalled_ticks; /* timer ticks in a row at which it could take nothing */
static atomic_int diverted;      /* it has been pointed at /dev/null */

enum { TICKS_A_SECOND = 4 };

static void note(int number)
{
    const int saved_errno = errno;
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (caught[i].number == number)
            pending[caught[i].meaning] = true;
    if (pending[SIGNAL_END])
        ending = true;
    /* This fails only if the pipe is full, when the loop wakes anyway, or closed. */
    if (write(wake_fd, "", 1) < 0)
        errno = saved_errno;
}

/* Runs at each tick of the timer. To give up a blocked write, it points the descriptor at
 * /dev/null: the write restarts when the handler returns, and succeeds at once. */
static void check_output(int number)
{
    (void)number;
    const int saved_errno = errno;
    const int output = guarded_fd;
    stalled_ticks = output >= 0 && !descriptors_writable(output) ? stalled_ticks + 1 : 0;
    if (stalled_ticks >= patient_ticks ||
        (ending && stalled_ticks >= PARTING_SECONDS * TICKS_A_SECOND)) {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0) {
            diverted = dup2(nowhere, output) >= 0;
            close(nowhere);
        }
    }
    errno = saved_errno;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

bool signals_catch(Waker *waker)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    *waker = (Waker){ends[0], ends[1]};
    wake_fd = waker->write_fd;
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        handle(caught[i].number, note);
    guarded_fd = -1;
    handle(SIGALRM, check_output);
    handle(SIGPIPE, SIG_IGN);
    return true;
}

void signals_release(const Waker *waker)
{
    wake_fd = -1;
    close(waker->read_fd);
    close(waker->write_fd);
}

void signals_drain(const Waker *waker)
{
    char bytes[64];
    while (read(waker->read_fd, bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(Signal signal)
{
    return atomic_exchange(&pending[signal], false);
}

void signals_stop_job(void)
{
    /* Were we to stop alone, the shell would go on waiting for the rest of the pipeline. */
    handle(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, note);
}

void signals_guard_output(int fd, double patience)
{
    const struct timeval tick = {.tv_usec = 1000000 / TICKS_A_SECOND};
    stalled_ticks = 0;
    const double ticks = patience * (double)TICKS_A_SECOND;
    patient_ticks = ticks < 1 ? 1 : ticks < INT_MAX ? (int)ticks : INT_MAX;
    guarded_fd = fd;
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

bool signals_end_guard(void)
{
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    guarded_fd = -1;
    return atomic_exchange(&diverted, false);
}
