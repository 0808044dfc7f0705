/* Waiting for the player, and writing to them. */
#include "link/link.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "link/descriptors.h"

bool link_open(Link *link, double idle_seconds)
{
    *link = (Link){.input = STDIN_FILENO,
                   .output = STDOUT_FILENO,
                   .idle_seconds = idle_seconds,
                   .active_at = clock_seconds()};
    return signals_catch(&link->waker);
}

void link_close(Link *link)
{
    signals_release(&link->waker);
}

static void end(Link *link, LinkState state)
{
    if (link->state == LINK_OPEN)
        link->state = state;
}

static double idle_at(const Link *link)
{
    return link->idle_seconds > 0 && link->state == LINK_OPEN ? link->active_at + link->idle_seconds
                                                              : (double)INFINITY;
}

void link_note_activity(Link *link)
{
    link->active_at = clock_seconds();
}

static bool is_passing(int error)
{
    return error == EINTR || error == EAGAIN;
}

static void receive(Link *link, LinkInput *input)
{
    const ssize_t length = read(link->input, input->bytes, sizeof input->bytes);
    input->length = length > 0 ? (size_t)length : 0;
    link->input_ended = length == 0 || (length < 0 && !is_passing(errno));
    if (length > 0)
        link_note_activity(link);
}

void link_wait(Link *link, unsigned flags, double deadline, LinkInput *input)
{
    WatchedDescriptor watched[] = {
        {.fd = flags & WAIT_FOR_INPUT ? link->input : -1},
        {.fd = flags & WAIT_FOR_OUTPUT ? link->output : -1, .for_write = true},
        {.fd = link->waker.read_fd},
    };
    descriptors_wait(watched, COUNT_OF(watched),
                     clock_sooner(deadline, idle_at(link)) - clock_seconds());
    signals_drain(&link->waker);
    if (input)
        input->length = 0;
    if (input && watched[0].ready)
        receive(link, input);
    if (signals_take(SIGNAL_END))
        end(link, LINK_TOLD_TO_END);
    if (clock_seconds() >= idle_at(link))
        end(link, LINK_IDLE);
}

bool link_can_send(const Link *link)
{
    return descriptors_writable(link->output);
}

/* A pipe or a socket that can take anything can take a small piece whole. A terminal may block even
 * so, which is what the guard is for. */
size_t link_send(Link *link, const char *bytes, size_t length)
{
    size_t sent = 0;
    while (sent < length && link->write_error == 0 && link_can_send(link)) {
        signals_guard_output(link->output, link_patience(link));
        const ssize_t written =
            write(link->output, bytes + sent,
                  length - sent < _POSIX_PIPE_BUF ? length - sent : _POSIX_PIPE_BUF);
        const int error = errno;
        signals_end_guard();
        if (written < 0 && is_passing(error))
            break;
        if (written < 0) {
            link->write_error = error;
            end(link, LINK_BROKEN);
        }
        sent += written > 0 ? (size_t)written : 0;
    }
    return link->write_error == 0 ? sent : length;
}

double link_patience(const Link *link)
{
    const double left = idle_at(link) - clock_seconds();
    const double least = PARTING_SECONDS;
    return link->state == LINK_OPEN && left > least ? left : least;
}
