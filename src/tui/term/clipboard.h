/* Asking the terminal to put text on its clipboard, with OSC 52. No answer comes back. */
#ifndef TUI_TERM_CLIPBOARD_H
#define TUI_TERM_CLIPBOARD_H

#include <stdbool.h>

#include "base/text.h"

typedef enum {
    CLIPBOARD_NONE, /* the terminal has none, and might print the request */
    CLIPBOARD_DIRECT,
    CLIPBOARD_GNU_SCREEN,
    CLIPBOARD_SCREEN_OR_TMUX, /* both may call themselves "screen", and SSH hides which it is */
} ClipboardRoute;

/* `in_screen` and `in_tmux` say whether those programs' variables are in the environment. */
ClipboardRoute clipboard_route(const char *term, bool in_screen, bool in_tmux);

/* Appends the bytes to send. */
void clipboard_add_request(Text *out, ClipboardRoute route, const char *text);

#endif
