/* Signals as flags, and the pipe through which they and other threads wake the event loop. */
#ifndef LINK_SIGNALS_H
#define LINK_SIGNALS_H

#include <stdbool.h>

typedef enum {
    SIGNAL_END, /* hang-up, interrupt, quit or terminate */
    SIGNAL_STOP,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_COUNT,
} Signal;

/* How long output may stall at the end. A link that is only slow still receives the last words, and
 * the bytes that restore its terminal. */
enum { PARTING_SECONDS = 2 };

/* A byte written to `write_fd` ends link_wait(). Neither end blocks. */
typedef struct {
    int read_fd, write_fd;
} Waker;

/* Call it before curses starts, which then installs no handlers of its own. From here on, writing
 * to a reader who has gone is an error, not death. */
bool signals_catch(Waker *waker);
void signals_release(const Waker *waker);

/* Empties the pipe. */
void signals_drain(const Waker *waker);

/* Whether the signal has come since this was last asked. */
bool signals_take(Signal signal);

/* Stops the whole job, as Ctrl-Z does, and returns when it is continued. */
void signals_stop_job(void);

/* Call it before writing through `fd`, which blocks for as long as a link is stalled. After
 * `patience` seconds of that, which may be INFINITY, the write is cut short by pointing `fd` at
 * /dev/null. Once the program is told to end, the patience is at most PARTING_SECONDS. */
void signals_guard_output(int fd, double patience);

/* Call it after the writing. Returns whether `fd` now points at /dev/null. */
bool signals_end_guard(void);

#endif
