/* The controlling terminal: taking it over, and giving it back as it was. */
#ifndef TUI_TERM_TERMINAL_H
#define TUI_TERM_TERMINAL_H

#include <termios.h>

#include "tui/common/settings.h"
#include "tui/term/canvas.h"
#include "tui/term/input.h"

typedef struct {
    int fd;    /* /dev/tty, so that standard input and output may be anything */
    FILE *tty; /* the same again, for output */
    Canvas *canvas;
    Decoder *decoder;
    bool unicode; /* the glyphs beyond ASCII can be trusted */
    bool mouse, taken;
    const char *type;
    struct termios shell_modes, game_modes;
} Terminal;

/* On failure, touches nothing and appends the reason to `remark`. On success it may append a note
 * for the player. */
bool terminal_open(Terminal *terminal, const Settings *settings, Text *remark);
void terminal_close(Terminal *terminal);

/* Lends the terminal to the shell, and takes it again. Each may be repeated. */
void terminal_leave(Terminal *terminal);
void terminal_take(Terminal *terminal);

/* Fits the canvas to the window. */
void terminal_measure(Terminal *terminal);

/* Whether it can take any output. It cannot while a link is stalled. */
bool terminal_ready(const Terminal *terminal);

/* Sends the frame drawn on the canvas, and offers any text to the terminal's clipboard. If the link
 * stalls it waits, unless in a hurry: then it returns false, for the frame to be redone. */
bool terminal_show(Terminal *terminal, const char *clipboard, bool hurry);

#endif
