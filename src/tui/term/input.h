/* Bytes from the terminal to keys, mouse reports and pastes. The only user of libtermkey. */
#ifndef TUI_TERM_INPUT_H
#define TUI_TERM_INPUT_H

#include <stddef.h>

#include "formats/model/limits.h"
#include "settings/key.h"
#include "tui/term/graphics_query.h"

enum { PASTE_MAX_MIB = INPUT_MAX_MIB };

typedef enum {
    INPUT_KEY,
    INPUT_PRESS, /* these three are the left button */
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_PASTE,
    /* A paste has been arriving for a second and has not ended. Nothing typed counts as a key until
     * it does, except that Escape gives it up, and Ctrl-C gives it up and then comes as a key. */
    INPUT_PASTE_STALLED,
    INPUT_PASTE_ABANDONED, /* the player gave it up, and its text is dropped */
    INPUT_PASTE_TOO_LONG,  /* it was over PASTE_MAX_MIB, and its text is dropped */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    int x, y; /* the mouse, in cells from 0 */
    /* The text of an INPUT_PASTE: terminated, and valid until the next call. */
    const char *paste;
    size_t paste_length;
} Input;

typedef struct Decoder Decoder;

/* A lone Escape is taken for the key after `escape_delay` seconds. NULL if `term` is unusable. */
Decoder *decoder_new(const char *term, bool utf8, double escape_delay);
void decoder_free(Decoder *decoder);

/* From now on the query hears the terminal's replies, which are never input. */
void decoder_pass_replies(Decoder *decoder, GraphicsQuery *query);

/* Gives it the bytes of one read. Times are those of clock_seconds(). */
void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now);

/* Takes the next input, if there is a whole one or the rest of it is overdue. */
bool decoder_next(Decoder *decoder, double now, Input *input);

/* When to call decoder_next() though no more bytes have come, or INFINITY. */
double decoder_deadline(const Decoder *decoder);

#endif
