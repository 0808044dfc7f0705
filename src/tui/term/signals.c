/* Catching signals. */
#include "tui/term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"
#include "tui/term/descriptors.h"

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
static atomic_int hurried;       /* that write may be given up though the program is not ending */
static atomic_int stalled_ticks; /* timer ticks in a row at which it could take nothing */
static atomic_int diverted;      /* it has been pointed at /dev/null */

/* How many ticks a stalled write is given. It gets more when the program is ending, so that a link
 * which is only slow still receives the bytes that restore its terminal. */
enum { TICK_MICROSECONDS = 250000, HURRIED_TICKS = 2, ENDING_TICKS = 8 };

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
    if ((hurried && stalled_ticks >= HURRIED_TICKS) || (ending && stalled_ticks >= ENDING_TICKS)) {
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

void signals_guard_output(int fd, bool hurry)
{
    const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
    stalled_ticks = 0;
    hurried = hurry;
    guarded_fd = fd;
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

bool signals_end_guard(void)
{
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    guarded_fd = -1;
    return atomic_exchange(&diverted, false);
}
