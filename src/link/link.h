/* The connection to the player. Both front ends wait on it, and learn from it when to end.
 *
 * Nothing here waits for a player who has stopped reading, so the game can go on saving. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include <stddef.h>

#include "link/signals.h"

enum { LINK_READ_BYTES = 4096 };

typedef enum {
    LINK_OPEN,
    LINK_TOLD_TO_END, /* by a signal */
    LINK_IDLE,        /* the player has sent nothing for too long */
    LINK_BROKEN,      /* output could not be written */
} LinkState;

typedef struct {
    int input, output; /* standard input and output, unless a front end sets others */
    Waker waker;
    double idle_seconds; /* 0 for no limit */
    double active_at;    /* when the player was last heard from, by clock_seconds() */
    LinkState state;     /* once it is not open, it stays as it is */
    bool input_ended;
    int write_error; /* the errno of a write that failed */
} Link;

typedef enum { WAIT_FOR_INPUT = 1 << 0, WAIT_FOR_OUTPUT = 1 << 1 } LinkWaitFlag;

typedef struct {
    char bytes[LINK_READ_BYTES];
    size_t length;
} LinkInput;

/* Starts to catch signals. False, with errno set, if it cannot. */
bool link_open(Link *link, double idle_seconds);
void link_close(Link *link);

/* Sleeps until a signal comes, a thread writes to the waker, the deadline or the idle limit passes,
 * or what `flags` name is ready. Then it updates the state. `input` gets what was read, and may be
 * NULL without WAIT_FOR_INPUT. */
void link_wait(Link *link, unsigned flags, double deadline, LinkInput *input);

/* Starts the idle limit afresh, for a player who is kept waiting. */
void link_note_activity(Link *link);

/* Whether it can take any output. It cannot while it is stalled. */
bool link_can_send(const Link *link);

/* Writes as much as it takes without a wait. Returns how many bytes are done with: all of them, if
 * it turns out to be broken. */
size_t link_send(Link *link, const char *bytes, size_t length);

/* For how many seconds a write may stall before it is given up. */
double link_patience(const Link *link);

#endif
