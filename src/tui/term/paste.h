/* A bracketed paste as it arrives. Only its end marker or the player ends it, never the clock: the
 * rest of a paste that had merely stalled would be taken for keys. */
#ifndef TUI_TERM_PASTE_H
#define TUI_TERM_PASTE_H

#include "base/text.h"
#include "settings/key.h"

#define PASTE_START "\033[200~"

typedef enum {
    PASTE_IDLE,
    PASTE_ARRIVING,
    PASTE_GIVEN_UP,   /* input is keys again, but the rest of the paste may yet turn up */
    PASTE_DISCARDING, /* it has turned up */
} PasteState;

/* Zeroed, it is idle. */
typedef struct {
    PasteState state;
    Text text;
    bool too_long;      /* the text is past the limit, and has stopped growing */
    size_t marker_seen; /* how many bytes of the end marker have just gone by */
    Key exit_key;       /* Escape or Ctrl-C, if the player seems to have pressed one */
    double exit_at;     /* when to believe that, unless more of the paste comes first */
} Paste;

/* Call it once PASTE_START has been read. */
void paste_begin(Paste *paste);

/* Whether the bytes that come now belong to paste_add(). */
bool paste_is_open(const Paste *paste);

/* Returns whether the byte completes the end marker, after which the paste is idle. */
bool paste_add(Paste *paste, char byte);

/* Tells it of each read from the terminal, before those bytes are used, since only their timing
 * tells the player's keys from pasted text. `quiet` is how long nothing had come before `now`. */
void paste_note_read(Paste *paste, const char *bytes, size_t length, double quiet, double now);

/* When the player's Escape or Ctrl-C takes effect, or INFINITY. */
double paste_exit_time(const Paste *paste);

/* Drops the text, and returns the key that the player pressed. */
Key paste_give_up(Paste *paste);

#endif
