/* Waiting with select(). On macOS poll() cannot watch /dev/tty: it answers POLLNVAL at once. */
#include "link/descriptors.h"

#include <fcntl.h>
#include <sys/select.h>

enum { LONGEST_WAIT_SECONDS = 3600, MICROSECONDS_A_SECOND = 1000000 };

bool descriptors_watchable(int fd)
{
    return fd >= 0 && fd < FD_SETSIZE;
}

/* Rounds up, so that the caller does not wake just short of its deadline and have to wait again. */
static struct timeval to_timeval(double seconds)
{
    if (seconds <= 0)
        return (struct timeval){0};
    if (seconds >= (double)LONGEST_WAIT_SECONDS)
        return (struct timeval){.tv_sec = LONGEST_WAIT_SECONDS};
    const long long microseconds = (long long)(seconds * (double)MICROSECONDS_A_SECOND) + 1;
    return (struct timeval){.tv_sec = (time_t)(microseconds / MICROSECONDS_A_SECOND),
                            .tv_usec = (suseconds_t)(microseconds % MICROSECONDS_A_SECOND)};
}

void descriptors_wait(WatchedDescriptor *watched, size_t count, double timeout)
{
    fd_set reads, writes;
    FD_ZERO(&reads);
    FD_ZERO(&writes);
    int highest = -1;
    for (const WatchedDescriptor *one = watched; one < watched + count; one++) {
        if (descriptors_watchable(one->fd)) {
            FD_SET(one->fd, one->for_write ? &writes : &reads);
            highest = one->fd > highest ? one->fd : highest;
        }
    }
    struct timeval limit = to_timeval(timeout);
    const bool answered = select(highest + 1, &reads, &writes, NULL, &limit) >= 0;
    for (WatchedDescriptor *one = watched; one < watched + count; one++)
        one->ready = descriptors_watchable(one->fd) &&
                     (answered ? FD_ISSET(one->fd, one->for_write ? &writes : &reads)
                               : fcntl(one->fd, F_GETFD) < 0);
}

bool descriptors_writable(int fd)
{
    WatchedDescriptor output = {.fd = fd, .for_write = true};
    descriptors_wait(&output, 1, 0);
    return output.ready;
}
