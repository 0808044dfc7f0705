/* Waiting for file descriptors, in a way that works for /dev/tty on every system. */
#ifndef LINK_DESCRIPTORS_H
#define LINK_DESCRIPTORS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int fd;         /* one that is not descriptors_watchable(), such as -1, is ignored */
    bool for_write; /* else for reading */
    bool ready;     /* the result: a read or write would not block, though it may fail */
} WatchedDescriptor;

bool descriptors_watchable(int fd);

/* Returns when one of them is ready, a signal is caught, or `timeout` seconds have passed. It may
 * return early from a wait of over an hour. Safe to call in a signal handler. */
void descriptors_wait(WatchedDescriptor *watched, size_t count, double timeout);

/* Whether a write would make progress at once. Safe to call in a signal handler. */
bool descriptors_writable(int fd);

#endif
