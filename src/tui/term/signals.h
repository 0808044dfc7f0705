/* Signals as flags, and the pipe through which they and other threads wake the event loop. */
#ifndef TUI_TERM_SIGNALS_H
#define TUI_TERM_SIGNALS_H

#include <stdbool.h>

typedef enum {
    SIGNAL_END, /* hang-up, interrupt, quit or terminate */
    SIGNAL_STOP,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_COUNT,
} Signal;

/* A byte written to `write_fd` ends terminal_wait(). Neither end blocks. */
typedef struct {
    int read_fd, write_fd;
} Waker;

/* Call it before curses starts, which then installs no handlers of its own. */
bool signals_catch(Waker *waker);
void signals_release(const Waker *waker);

/* Empties the pipe. */
void signals_drain(const Waker *waker);

/* Whether the signal has come since this was last asked. */
bool signals_take(Signal signal);

/* Stops the whole job, as Ctrl-Z does, and returns when it is continued. */
void signals_stop_job(void);

/* Call it before writing to the terminal through `fd`, which blocks for as long as a link is
 * stalled. If the program is told to end, or `hurry` is set, a stalled write is cut short by
 * pointing `fd` at /dev/null. */
void signals_guard_output(int fd, bool hurry);

/* Call it after the writing. Returns whether `fd` now points at /dev/null. */
bool signals_end_guard(void);

#endif
