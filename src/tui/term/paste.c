/* Collecting a paste, and noticing that the player wants out of it.
 *
 * Pasted text may hold ESC and Ctrl-C bytes, and the end marker starts with ESC. So those bytes
 * count as the player's only when they come by themselves, with a pause before and after. */
#include "tui/term/paste.h"

#include <math.h>
#include <string.h>

#include "formats/model/limits.h"
#include "tui/term/sequence.h"

static const char end_marker[] = "\033[201~";

/* In seconds. A shorter gap between two reads is no pause. The wait for the rest of what may be the
 * end marker is longer. */
static const double shortest_pause = 0.08, marker_patience = 0.4;

enum { BYTE_CTRL_C = 0x03, MOST_TYPED_AT_ONCE = 64 };

void paste_begin(Paste *paste)
{
    text_free(&paste->text);
    *paste = (Paste){.state = PASTE_ARRIVING};
}

bool paste_is_open(const Paste *paste)
{
    return paste->state == PASTE_ARRIVING || paste->state == PASTE_DISCARDING;
}

static void keep(Paste *paste, const char *bytes, size_t length)
{
    paste->too_long |= paste->text.length + length > INPUT_MAX_BYTES;
    if (paste->state == PASTE_ARRIVING && !paste->too_long)
        text_add_bytes(&paste->text, bytes, length);
}

bool paste_add(Paste *paste, char byte)
{
    if (byte != end_marker[paste->marker_seen]) {
        keep(paste, end_marker, paste->marker_seen);
        paste->marker_seen = 0;
    }
    if (byte != end_marker[paste->marker_seen])
        keep(paste, &byte, 1);
    else if (++paste->marker_seen == strlen(end_marker))
        paste->state = PASTE_IDLE;
    return paste->state == PASTE_IDLE;
}

/* Where `part` first occurs in the bytes, or `length`. */
static size_t find(const char *bytes, size_t length, const char *part)
{
    const size_t size = strlen(part);
    for (size_t at = 0; at + size <= length; at++)
        if (memcmp(bytes + at, part, size) == 0)
            return at;
    return length;
}

/* Whether a read is the rest of a paste that was given up: it has an end marker that no new paste
 * accounts for, or more plain text than anyone types at once. */
static bool is_late_tail(const Paste *paste, const char *bytes, size_t length)
{
    const char *marker_rest = end_marker + paste->marker_seen;
    return find(bytes, length, marker_rest) == 0 ||
           find(bytes, length, end_marker) < find(bytes, length, PASTE_START) ||
           (length > MOST_TYPED_AT_ONCE && !memchr(bytes, BYTE_ESC, length));
}

/* The key that a read stands for if it is nothing but ESC and Ctrl-C bytes, else NO_KEY. */
static Key exit_key_in(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (bytes[i] != BYTE_ESC && bytes[i] != BYTE_CTRL_C)
            return NO_KEY;
    return memchr(bytes, BYTE_CTRL_C, length) ? KEY_INTERRUPT : KEY_ESCAPE;
}

void paste_note_read(Paste *paste, const char *bytes, size_t length, double quiet, double now)
{
    if (paste->state == PASTE_GIVEN_UP && is_late_tail(paste, bytes, length))
        paste->state = PASTE_DISCARDING;
    if (!paste_is_open(paste))
        return;
    const Key key = exit_key_in(bytes, length);
    const bool paused = quiet >= shortest_pause;
    if (paste->exit_key == NO_KEY) {
        paste->exit_key = paused ? key : NO_KEY;
        paste->exit_at = now + marker_patience;
    } else if (key != NO_KEY) { /* pressed again, or held down */
        paste->exit_key = key == KEY_INTERRUPT ? key : paste->exit_key;
    } else if (paused && bytes[0] != end_marker[1]) { /* the player has gone on to the next key */
        paste->exit_at = now;
    } else {
        paste->exit_key = NO_KEY;
    }
}

double paste_exit_time(const Paste *paste)
{
    return paste_is_open(paste) && paste->exit_key != NO_KEY ? paste->exit_at : (double)INFINITY;
}

Key paste_give_up(Paste *paste)
{
    const Key key = paste->exit_key;
    text_free(&paste->text);
    paste->exit_key = NO_KEY;
    paste->state = PASTE_GIVEN_UP;
    return key;
}
