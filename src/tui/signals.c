/* Catching signals. */
#include "tui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/memory.h"

static const struct {
    int number;
    Signal meaning;
} caught[] = {
    {SIGHUP, SIGNAL_END},      {SIGINT, SIGNAL_END},   {SIGQUIT, SIGNAL_END},
    {SIGTERM, SIGNAL_END},     {SIGTSTP, SIGNAL_STOP}, {SIGCONT, SIGNAL_CONTINUE},
    {SIGWINCH, SIGNAL_RESIZE},
};

/* Atomic, since a handler may run on any thread. */
static atomic_int pending[SIGNAL_COUNT];
static atomic_int wake_fd;

static void note(int number)
{
    const int saved_errno = errno;
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (caught[i].number == number)
            pending[caught[i].meaning] = true;
    /* This fails only if the pipe is full, when poll() wakes anyway, or gone. */
    if (write(wake_fd, "", 1) < 0)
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
