/* Playing the part of a terminal with kitty's graphics. */
#ifndef SUPPORT_GRAPHICS_H
#define SUPPORT_GRAPHICS_H

#include "support/pty.h"

/* What kitty answers, with cells of 10 x 20 pixels. */
#define KITTY_ANSWERS "\033_Gi=31;OK\033\\\033P>|kitty(0.41.1)\033\\\033[6;20;10t\033[?62;c"

/* Waits until the program has sent these bytes, at `from` or later in its output. */
void graphics_await(Pty *pty, size_t from, const char *bytes);

/* Waits to be asked, answers as kitty does, and waits for the frame with the first pictures. */
void graphics_agree(Pty *pty);

#endif
