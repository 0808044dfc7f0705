/* The terminal's side of kitty's graphics. */
#include "support/graphics.h"

#include <string.h>

typedef struct {
    size_t from;
    const char *bytes;
} Awaited;

static bool has_been_sent(Pty *pty, const void *untyped)
{
    const Awaited *awaited = untyped;
    return strstr(pty_output(pty) + awaited->from, awaited->bytes) != NULL;
}

void graphics_await(Pty *pty, size_t from, const char *bytes)
{
    pty_expect_that(pty, has_been_sent, &(Awaited){from, bytes}, "bytes that were to be sent");
}

void graphics_agree(Pty *pty)
{
    graphics_await(pty, 0, "a=q");
    pty_type(pty, KITTY_ANSWERS);
    graphics_await(pty, 0, "\U0010EEEE");
    pty_finish_frame(pty);
}
