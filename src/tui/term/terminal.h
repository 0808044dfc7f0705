/* The controlling terminal: taking it over, waiting on it, and giving it back as it was. */
#ifndef TUI_TERM_TERMINAL_H
#define TUI_TERM_TERMINAL_H

#include <termios.h>

#include "link/link.h"
#include "settings/settings.h"
#include "tui/term/canvas.h"
#include "tui/term/input.h"
#include "tui/term/tiles.h"

typedef struct {
    Link *link; /* its input and output are `fd` */
    int fd;     /* /dev/tty, so that standard input and output may be anything */
    FILE *tty;  /* the same device opened again, for output */
    Canvas *canvas;
    Decoder *decoder;
    bool unicode; /* the glyphs beyond ASCII can be trusted */
    bool remote;  /* it is reached through SSH */
    bool mouse;
    bool taken;       /* it is in the game's modes, not the shell's */
    const char *type; /* the name of the terminfo entry in use */
    GraphicsQuery graphics;
    Tiles *tiles;  /* NULL unless they are wanted, and the terminal has said that it can */
    Text commands; /* for the terminal, to go with the next frame */
    struct termios shell_modes, game_modes;
} Terminal;

/* On failure, touches nothing and appends the reason to `remark`. On success it may append a note
 * for the player. */
bool terminal_open(Terminal *terminal, Link *link, const TerminalOptions *options, Text *remark);
void terminal_close(Terminal *terminal);

/* In seconds: what the options ask for, or else what suits the way the terminal is reached. */
double terminal_escape_delay(const Terminal *terminal, const TerminalOptions *options);

/* Lends the terminal to the shell. Does nothing if it is lent already. */
void terminal_leave(Terminal *terminal);

/* Puts the terminal in the game's modes, whatever has been done to it meanwhile. */
void terminal_take(Terminal *terminal);

/* Fits the canvas to the window. */
void terminal_measure(Terminal *terminal);

/* Makes the next frame send everything, for when the screen may have been disturbed. */
void terminal_forget(Terminal *terminal);

/* Call it before each frame. Once tiles are wanted it asks the terminal about them, and when that
 * agrees it sets `tiles`. Returns when to be called again, or INFINITY. */
double terminal_want_tiles(Terminal *terminal, bool wanted, double now);

/* Sends the frame drawn on the canvas, and offers `clipboard`, unless it is empty, to the
 * terminal's clipboard. If the link stalls it waits for link_patience(), or with `hurry` for half a
 * second, and returns false: the caller then has to draw and show the frame again. */
bool terminal_show(Terminal *terminal, const char *clipboard, bool hurry);

#endif
