/* Reads with a deadline. */
#include "host/client.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"

enum { CHUNK_BYTES = 16 * 1024 };

/* Appends up to `most` bytes, which is at most a chunk. At the end of the input it appends none. */
static ClientResult read_some(int descriptor, size_t most, double deadline, Text *bytes)
{
    for (double left; (left = deadline - clock_seconds()) > 0;) {
        if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, (int)(left * 1000) + 1) <=
            0)
            continue;
        char chunk[CHUNK_BYTES];
        const ssize_t length = read(descriptor, chunk, most);
        if (length >= 0) {
            text_add_bytes(bytes, chunk, (size_t)length);
            return CLIENT_SENT;
        }
        if (errno != EINTR && errno != EAGAIN)
            return CLIENT_ENDED;
    }
    return CLIENT_TOO_SLOW;
}

ClientResult client_read_all(int descriptor, size_t limit, double deadline, Text *bytes)
{
    while (bytes->length <= limit) {
        const size_t before = bytes->length;
        const ClientResult result = read_some(descriptor, CHUNK_BYTES, deadline, bytes);
        if (result != CLIENT_SENT || bytes->length == before)
            return result;
    }
    return CLIENT_TOO_MUCH;
}

ClientResult client_read_line(int descriptor, size_t limit, double deadline, Text *line)
{
    while (line->length <= limit) {
        const size_t before = line->length;
        const ClientResult result = read_some(descriptor, 1, deadline, line);
        if (result != CLIENT_SENT)
            return result;
        if (line->length == before)
            return before > 0 ? CLIENT_SENT : CLIENT_ENDED;
        if (line->bytes[before] == '\n') {
            text_cut(line, before);
            return CLIENT_SENT;
        }
    }
    return CLIENT_TOO_MUCH;
}
