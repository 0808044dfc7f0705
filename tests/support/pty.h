/* Plays the real program on a pseudo-terminal, and reads its screen back through libvterm.
 *
 * Output arrives in its own time, so wait for what should appear before looking at anything else.
 * A wait that runs out of patience prints the screen and fails the test. Columns and rows count
 * from 0. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "support/display.h"
#include "support/program.h"

typedef struct Pty Pty;

Pty *pty_start(const Launch *launch);

/* Kills the program if it still runs. */
void pty_free(Pty *pty);

/* Input */

void pty_type(Pty *pty, const char *bytes);
void pty_type_bytes(Pty *pty, const char *bytes, size_t length);

/* One byte to a read, as over a slow link. */
void pty_type_slowly(Pty *pty, const char *bytes);

void pty_resize(Pty *pty, int columns, int rows);
void pty_signal(Pty *pty, int signal_number);

/* Drops the line. After it, only pty_wait_exit() and pty_free() are of use. */
void pty_hang_up(Pty *pty);

/* Waiting */

/* Until the text is on the screen. Each line of `text` must lie in the row below the line before,
 * starting in the same column, so it can be a picture of a board. */
void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);

/* Until the terminal's cursor, visible or not, is in this cell. */
void pty_expect_cursor(Pty *pty, int column, int row);

/* Until `holds` is true of the terminal. `what` names the condition if it never is. */
void pty_expect_that(Pty *pty, bool (*holds)(Pty *, const void *), const void *argument,
                     const char *what);

/* Takes in whatever is sent during this time. It proves nothing about what is yet to come. */
void pty_pause(Pty *pty, int milliseconds);

/* Until the program has read all that was typed, or has ended. It may not have acted on it yet. */
void pty_wait_read(Pty *pty);

/* Waits for the rest of the frame that the game is sending. A frame comes in several writes, so
 * this must go before any claim that something is not on the screen. */
void pty_finish_frame(Pty *pty);

/* Until the program ends. Returns its status. */
int pty_wait_exit(Pty *pty);

/* Looking */

/* The rows in UTF-8, each with a newline and no trailing blanks. Valid until the next call. */
const char *pty_screen(Pty *pty);

/* Whether the text, as for pty_expect(), is on the screen, and where. Either may be NULL. */
bool pty_find(const Pty *pty, const char *text, int *column, int *row);

/* Waits for the text, and finds it once the frame is whole: the rest of a frame may move it. */
void pty_locate(Pty *pty, const char *text, int *column, int *row);

DisplayCell pty_cell(const Pty *pty, int column, int row);

/* The cursor moves while a frame is drawn, so call pty_finish_frame() first. */
DisplayCursor pty_cursor(const Pty *pty);

/* Every byte received so far, and how many they are. */
const char *pty_output(const Pty *pty);
size_t pty_output_length(const Pty *pty);

bool pty_running(Pty *pty);

/* Whether the terminal is as a shell needs it: the settings it began with, the normal screen, a
 * visible cursor, and no mouse or paste reports. */
bool pty_restored(const Pty *pty);

#endif
