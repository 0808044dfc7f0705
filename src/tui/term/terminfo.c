/* Looking things up in terminfo, through curses. */
#include "tui/term/terminfo.h"

#include <string.h>

#include <curses.h>
#include <term.h>

TermSupport terminfo_support(const char *term, FILE *tty)
{
    int found;
    if (setupterm(term, fileno(tty), &found) != OK)
        return found == 1 ? TERM_DUMB : TERM_UNKNOWN;
    const bool addressable = cursor_address != NULL;
    del_curterm(cur_term);
    return addressable ? TERM_USABLE : TERM_DUMB;
}

const char *terminfo_string(const char *long_name)
{
    for (size_t i = 0; strfnames[i]; i++)
        if (strcmp(strfnames[i], long_name) == 0)
            return tigetstr(strnames[i]);
    return NULL;
}
