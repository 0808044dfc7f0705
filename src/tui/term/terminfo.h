/* Questions for the terminfo database, before curses has the screen. */
#ifndef TUI_TERM_TERMINFO_H
#define TUI_TERM_TERMINFO_H

#include <stdio.h>

/* Whether the host knows this terminal type, and whether it can place the cursor. */
typedef enum { TERM_USABLE, TERM_UNKNOWN, TERM_DUMB } TermSupport;
TermSupport terminfo_support(const char *term, FILE *tty);

/* A capability of the entry that is loaded, by its long name, such as "key_btab". NULL if none. */
const char *terminfo_string(const char *long_name);

#endif
