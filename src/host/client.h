/* Reading what the client sends, within a time, since a silent client holds a player's place. */
#ifndef HOST_CLIENT_H
#define HOST_CLIENT_H

#include "base/text.h"

typedef enum {
    CLIENT_SENT,
    CLIENT_ENDED, /* the input ended before a line began, or could not be read */
    CLIENT_TOO_SLOW,
    CLIENT_TOO_MUCH,
} ClientResult;

/* Appends all of the input, if that is at most `limit` bytes. The deadline is by clock_seconds().
 */
ClientResult client_read_all(int descriptor, size_t limit, double deadline, Text *bytes);

/* Likewise for one line, which is appended without its newline. Nothing after it is read. */
ClientResult client_read_line(int descriptor, size_t limit, double deadline, Text *line);

#endif
